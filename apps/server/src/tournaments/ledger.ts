import type { DeckFile } from "@hvt/rules";
import { LRUCache } from "lru-cache";
import { isId } from "../common/keys.ts";
import { Refused } from "../common/refused.ts";
import type { Job, JobRows, Jobs } from "../jobs/jobs.ts";
import type { Matches } from "../matches/service.ts";
import { Turns } from "../matches/turns.ts";
import type { Store } from "../store/store.ts";
import { takeStock, type Moment } from "./rounds.ts";
import { loadTournament, revisionOf, saving } from "./rows.ts";
import type { Tournament } from "./tournament.ts";

/** A whole round's results may come in at once, through every process. */
const COMMIT_ATTEMPTS = 20;
const KEPT_IN_MEMORY = 100;

export interface LedgerParts {
  readonly matches: Matches;
  readonly store: Store;
  readonly jobs: Jobs;
  /** It refuses an id that no published deck has. */
  readonly readDeck: (id: string) => Promise<DeckFile>;
}

/** It returns the very same tournament if nothing changes, and refuses by throwing. */
export type Decision = (tournament: Tournament, moment: Moment) => Tournament;

type JobsAt = (before: Tournament, after: Tournament, now: number) => (Job | JobRows)[];

function noSuchTournament(): Refused {
  return new Refused(404, { kind: "no-such-tournament" });
}

/** The one way to store, load and change a tournament. Each write raises its revision, and fails if another got in first. */
export class Ledger {
  readonly #parts: LedgerParts;
  readonly #turns = new Turns();
  readonly #held = new LRUCache<string, Tournament>({ max: KEPT_IN_MEMORY });
  readonly #jobsAt: JobsAt[] = [];

  constructor(parts: LedgerParts) {
    this.#parts = parts;
  }

  /** The jobs that a change calls for are written in the same transaction as that change. */
  onChange(jobsAt: JobsAt): void {
    this.#jobsAt.push(jobsAt);
  }

  /** False if its id or its code is taken. */
  insert(tournament: Tournament): Promise<boolean> {
    return this.#parts.store.write(saving(tournament, null, tournament.createdAt));
  }

  async find(id: string): Promise<Tournament | null> {
    if (!isId(id)) return null;
    const { store } = this.#parts;
    const [stored] = await store.read(revisionOf({ id }));
    const held = this.#held.get(id);
    if (!stored || held?.revision === stored.revision) return stored ? (held ?? null) : null;
    const loaded = await loadTournament(store, id);
    if (loaded) this.#held.set(id, loaded);
    return loaded;
  }

  async read(id: string): Promise<Tournament> {
    const tournament = await this.find(id);
    if (!tournament) throw noSuchTournament();
    return tournament;
  }

  change(id: string, decide: Decision): Promise<Tournament> {
    const { matches, jobs } = this.#parts;
    return this.#turns.take(id, async () => {
      for (let attempt = 0; attempt < COMMIT_ATTEMPTS; attempt++) {
        const [before, moment] = [await this.read(id), matches.world()];
        const decided = decide(before, moment);
        if (decided === before) return before;
        const after = { ...takeStock(decided, moment.now), revision: before.revision + 1 };
        const called = this.#jobsAt.flatMap((jobsAt) => jobsAt(before, after, moment.now));
        if (!(await jobs.writeWith(saving(after, before, moment.now), called))) continue;
        this.#held.set(id, after);
        return after;
      }
      throw new Refused(503, { kind: "tournament-busy" });
    });
  }
}
