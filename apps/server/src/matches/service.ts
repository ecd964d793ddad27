import { randomInt } from "node:crypto";
import type { Logger } from "pino";
import { newId, newSecret } from "../common/keys.ts";
import { Refused } from "../common/refused.ts";
import type { Time } from "../common/time.ts";
import type { Job, JobRows, Jobs } from "../jobs/jobs.ts";
import type { Uptime } from "../jobs/uptime.ts";
import { createMatch, type MatchPlan } from "../match/create.ts";
import { decide, type Command } from "../match/decide.ts";
import { hasExpired } from "../match/lobby.ts";
import { statusOf, type Match } from "../match/match.ts";
import type { Change } from "../match/rematch.ts";
import type { Chance, World } from "../match/world.ts";
import { required, type Query } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { Audience } from "./audience.ts";
import { MatchCache, type Watcher } from "./cache.ts";
import { loadMatch, revisionOf, revisionsOf } from "./load.ts";
import { deleting, inserting, storedAlike, updating } from "./save.ts";
import { Turns } from "./turns.ts";

const COMMIT_ATTEMPTS = 5;
const IDS_PER_QUERY = 1024;

export interface MatchesSettings {
  readonly store: Store;
  readonly jobs: Jobs;
  readonly uptime: Uptime;
  readonly time: Time;
  readonly chance: Chance;
  readonly log: Logger;
  /** Given when other processes write to the same store. It tells them of a change to a match that has no room here. */
  readonly tellOthers?: (id: string) => void;
}

export function noSuchMatch(): Refused {
  return new Refused(404, { kind: "no-such-match" });
}

/** The one way to create, load and change a match. Nobody hears of a change before the store has it. */
export class Matches {
  readonly audience = new Audience();
  readonly #settings: MatchesSettings;
  readonly #cache: MatchCache;
  readonly #turns = new Turns();
  readonly #claimJobs: ((match: Match) => Job | null)[] = [];
  readonly #endJobs: ((match: Match) => Job | JobRows | null)[] = [];
  readonly #changeJobs: ((before: Match | null, match: Match) => JobRows[])[] = [];
  readonly #commitListeners: ((match: Match) => void)[] = [];

  constructor(settings: MatchesSettings) {
    this.#settings = settings;
    this.#cache = new MatchCache(settings.log);
  }

  /** How a feature hears that a match has ended: its job is written in the same transaction as the last step. */
  onEnd(job: (match: Match) => Job | JobRows | null): void {
    this.#endJobs.push(job);
  }

  /** Likewise, when a seat of a match that is already over gets a player. */
  onClaim(job: (match: Match) => Job | null): void {
    this.#claimJobs.push(job);
  }

  /** Likewise, at every change. A rematch or a second leg that it makes is passed too, with no `before`. */
  onChange(jobs: (before: Match | null, match: Match) => JobRows[]): void {
    this.#changeJobs.push(jobs);
  }

  /** Hears of this process's own commits. It is for setting timers: the news is lost in a crash, as a job is not. */
  onCommit(listener: (match: Match) => void): void {
    this.#commitListeners.push(listener);
  }

  world(): World {
    const { time, uptime, chance } = this.#settings;
    return { now: time.now(), uptime: uptime.now(), chance, random: randomInt, newId, newSecret };
  }

  /** `null`, with nothing written, if its id or code is taken, or if a required query of `alongWith` changes no row. */
  async create(plan: MatchPlan, alongWith: readonly Query[] = []): Promise<Match | null> {
    const { uptime, store } = this.#settings;
    if (uptime.isDoubtful) await uptime.beat();
    const match = createMatch(plan, this.world());
    // In its turn, so that a retry which finds the match stored cannot change it before it is published.
    return this.#turns.take(match.id, async () => {
      if (!(await store.write([...alongWith, ...inserting(match)]))) return null;
      this.#publish(match);
      return match;
    });
  }

  /** `null` if there is no such match. */
  find(id: string): Promise<Match | null> {
    return this.#turns.take(id, () => this.#latest(id));
  }

  async read(id: string): Promise<Match> {
    return this.#require(await this.find(id));
  }

  /** Calls the watcher with the match now and after every change, until the returned function is called. */
  watch(id: string, watcher: Watcher): Promise<() => void> {
    return this.#turns.take(id, async () => this.#cache.watch(this.#require(await this.#latest(id)), watcher));
  }

  /** Decides on the command and commits the outcome. If another process got in first, it decides again. */
  change(id: string, command: Command): Promise<Match> {
    return this.#turns.take(id, async () => {
      const { uptime } = this.#settings;
      if (uptime.isDoubtful) await uptime.beat();
      let before = this.#require(this.#cache.get(id) ?? (await this.#reload(id)));
      for (let attempt = 0; attempt < COMMIT_ATTEMPTS; attempt++) {
        // A commit finds out by itself that it is behind. A refusal, or a change of nothing, has to ask.
        let change: Change | undefined;
        try {
          change = decide(before, command, this.world());
        } catch (refusal) {
          if (!(await this.#isBehind(before))) throw refusal;
        }
        if (change?.match === before && !(await this.#isBehind(before))) return before;
        if (change && change.match !== before) {
          const match = { ...change.match, revision: before.revision + 1 };
          if (await this.#commit(before, match, change.rematch)) return match;
        }
        before = this.#require(await this.#reload(id));
      }
      throw new Refused(503, { kind: "match-busy" });
    });
  }

  /** False if the stored match is no longer at that revision. It is never loaded, so a damaged one can go too. */
  delete(match: Pick<Match, "id" | "revision">): Promise<boolean> {
    return this.#turns.take(match.id, async () => {
      if (!(await this.#settings.store.write([required(deleting(match))]))) return false;
      this.#tell(match.id, null);
      return true;
    });
  }

  /** Brings these watched matches, or all of them, up to what other processes have committed. */
  async catchUp(ids = this.#cache.watchedIds()): Promise<void> {
    const watched = ids.filter((id) => this.#cache.isWatched(id));
    while (watched.length > 0) {
      const some = watched.splice(0, IDS_PER_QUERY);
      const stored = await revisionsOf(this.#settings.store, some);
      const differs = (id: string) => this.#cache.isWatched(id) && this.#cache.get(id)?.revision !== stored.get(id);
      // Asked again in the match's turn, since the commit that was seen may be one of our own.
      const reload = (id: string) => this.#turns.take(id, async () => differs(id) && (await this.#reload(id)));
      await Promise.allSettled(some.filter(differs).map(reload));
    }
  }

  /** Resolves once the work that has been asked for so far is done. */
  settled(): Promise<void> {
    return this.#turns.settled();
  }

  async #commit(before: Match, match: Match, rematch: Match | undefined): Promise<boolean> {
    const queries = rematch ? [...updating(before, match), ...inserting(rematch)] : updating(before, match);
    const jobs = this.#jobsCalledFor(before, match).flatMap((job) => job(match) ?? []);
    for (const jobsAt of this.#changeJobs)
      jobs.push(...jobsAt(before, match), ...(rematch ? jobsAt(null, rematch) : []));
    try {
      if (!(await this.#settings.jobs.writeWith(queries, jobs))) return false;
    } catch (error) {
      // The write may have landed before the fault, so the answer comes from what the store holds.
      const held = await this.#reload(match.id);
      if (!held || !storedAlike(held, match)) throw error;
    }
    if (rematch) this.#publish(rematch);
    this.#publish(match);
    return true;
  }

  #jobsCalledFor(before: Match, match: Match) {
    if (statusOf(match) !== "over") return [];
    if (statusOf(before) !== "over") return this.#endJobs;
    const isClaimed = match.seats.some(({ playerId }, index) => playerId && !before.seats[index]?.playerId);
    return isClaimed ? this.#claimJobs : [];
  }

  #publish(match: Match): void {
    this.#tell(match.id, match);
    for (const listener of this.#commitListeners) listener(match);
  }

  #tell(id: string, match: Match | null): void {
    if (!this.#cache.isWatched(id)) this.#settings.tellOthers?.(id);
    this.#cache.set(id, match);
  }

  #require(match: Match | null): Match {
    if (!match || hasExpired(match, this.#settings.time.now())) throw noSuchMatch();
    return match;
  }

  async #latest(id: string): Promise<Match | null> {
    const held = this.#cache.get(id);
    return held && !(await this.#isBehind(held)) ? held : this.#reload(id);
  }

  async #isBehind({ id, revision }: Match): Promise<boolean> {
    const { store, tellOthers } = this.#settings;
    return tellOthers !== undefined && (await revisionOf(store, id)) !== revision;
  }

  async #reload(id: string): Promise<Match | null> {
    const match = await loadMatch(this.#settings.store, id);
    this.#cache.set(id, match);
    return match;
  }
}
