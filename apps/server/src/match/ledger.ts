import type { Logger } from "pino";
import { Refused } from "../refused.ts";
import { storedAlike } from "../store/rows.ts";
import type { Change, Store } from "../store/store.ts";
import type { Match } from "./match.ts";

const COMMIT_ATTEMPTS = 5;
const IDS_PER_QUERY = 1000;

/** Hears of each committed change. `null` means that the match has been deleted. */
export type Watcher = (match: Match | null) => void;

interface Watched {
  match: Match;
  readonly watchers: Set<Watcher>;
}

/** Given when other processes may write to the same store, so that a match held here can fall behind. */
export interface Sharing {
  /** Tells them of a change to a match that is not watched here. */
  tell(id: string): void;
}

export function noSuchMatch(): Refused {
  return new Refused(404, "There is no such match. Its room may have been closed, or may have expired.");
}

/** Changes each match one change at a time, and tells its watchers only once the store has it. */
export class Ledger {
  readonly #store: Store;
  readonly #log: Logger;
  readonly #sharing: Sharing | undefined;
  readonly #watched = new Map<string, Watched>();
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(store: Store, log: Logger, sharing?: Sharing) {
    this.#store = store;
    this.#log = log;
    this.#sharing = sharing;
  }

  read(id: string): Promise<Match> {
    return this.#inTurn(id, () => this.#latest(id));
  }

  /** Calls the watcher with the match now and after every change, until the returned function is called. */
  watch(id: string, watcher: Watcher): Promise<() => void> {
    return this.#inTurn(id, async () => {
      const match = await this.#current(id);
      const watched = this.#watched.get(id) ?? { match, watchers: new Set() };
      watcher(match);
      watched.watchers.add(watcher);
      this.#watched.set(id, watched);
      return () => {
        if (watched.watchers.delete(watcher) && watched.watchers.size === 0) this.#watched.delete(id);
      };
    });
  }

  /** `decide` is pure, and is asked again if someone else has changed the match meanwhile. */
  change(id: string, decide: (match: Match) => Change): Promise<Match> {
    return this.#inTurn(id, async () => {
      let before = await this.#current(id);
      for (let attempt = 0; attempt < COMMIT_ATTEMPTS; attempt++) {
        // A commit finds out by itself that it is behind. A refusal, or a change of nothing, has to ask.
        let change: Change | undefined;
        try {
          change = decide(before);
        } catch (refusal) {
          if (!(await this.#isBehind(before))) throw refusal;
        }
        if (change?.match === before && !(await this.#isBehind(before))) return before;
        if (change && change.match !== before) {
          const match = { ...change.match, revision: before.revision + 1 };
          if (await this.#commit(before, { ...change, match })) return match;
        }
        before = await this.#reload(id);
      }
      throw new Refused(503, "The match is busy. Try again.");
    });
  }

  /** `allow` refuses by throwing. */
  delete(id: string, allow: (match: Match) => void): Promise<void> {
    return this.#inTurn(id, async () => {
      const match = await this.#latest(id);
      allow(match);
      if (!(await this.guard(() => this.#store.delete(match)))) throw new Refused(409, "The match has just changed.");
      this.#publish(id, null);
    });
  }

  /** Brings these watched matches, or all of them, up to what the store holds. */
  async catchUp(ids = [...this.#watched.keys()]): Promise<void> {
    const watched = ids.filter((id) => this.#watched.has(id));
    while (watched.length > 0) {
      const some = watched.splice(0, IDS_PER_QUERY);
      const stored = await this.#store.revisions(some);
      const differs = (id: string) => (this.#watched.get(id)?.match.revision ?? stored.get(id)) !== stored.get(id);
      // Asked again in the match's turn, since the commit that was seen may be one of our own.
      const reload = (id: string) => this.#inTurn(id, async () => differs(id) && (await this.#reload(id)));
      await Promise.allSettled(some.filter(differs).map(reload));
    }
  }

  /** Resolves once the work that has been asked for so far is done. */
  async settled(): Promise<void> {
    await Promise.all(this.#queues.values());
  }

  /** Turns a fault of the store into a refusal. */
  async guard<Value>(work: () => Promise<Value>): Promise<Value> {
    try {
      return await work();
    } catch (error) {
      this.#log.error({ err: error }, "the store failed");
      throw new Refused(503, "The server cannot reach its store just now. Try again in a moment.");
    }
  }

  async #commit(before: Match, change: Change): Promise<boolean> {
    const { id } = before;
    try {
      if (!(await this.guard(() => this.#store.commit(before, change)))) return false;
      this.#publish(id, change.match);
      return true;
    } catch (error) {
      // The write may have landed before the fault, so the answer comes from what the store holds.
      const held = await this.#reload(id);
      if (!storedAlike(held, change.match)) throw error;
      this.#sharing?.tell(id);
      return true;
    }
  }

  async #current(id: string): Promise<Match> {
    return this.#watched.get(id)?.match ?? (await this.#reload(id));
  }

  async #latest(id: string): Promise<Match> {
    const held = this.#watched.get(id)?.match;
    return held && !(await this.#isBehind(held)) ? held : this.#reload(id);
  }

  async #isBehind({ id, revision }: Match): Promise<boolean> {
    if (!this.#sharing || !this.#watched.has(id)) return false;
    return (await this.guard(() => this.#store.revisions([id]))).get(id) !== revision;
  }

  async #reload(id: string): Promise<Match> {
    const match = await this.guard(() => this.#store.load(id));
    if (match?.revision !== this.#watched.get(id)?.match.revision) this.#announce(id, match);
    if (!match) throw noSuchMatch();
    return match;
  }

  #publish(id: string, match: Match | null): void {
    if (this.#watched.has(id)) this.#announce(id, match);
    else this.#sharing?.tell(id);
  }

  #announce(id: string, match: Match | null): void {
    const watched = this.#watched.get(id);
    if (!watched) return;
    if (match) watched.match = match;
    else this.#watched.delete(id);
    for (const watcher of watched.watchers) {
      try {
        watcher(match);
      } catch (error) {
        // The change is committed, so a watcher's fault must not turn it into a refusal.
        this.#log.error({ err: error }, "a watcher failed");
      }
    }
  }

  #inTurn<Value>(id: string, work: () => Promise<Value>): Promise<Value> {
    const result = (this.#queues.get(id) ?? Promise.resolve()).then(work);
    const done = () => {
      if (this.#queues.get(id) === tail) this.#queues.delete(id);
    };
    const tail = result.then(done, done);
    this.#queues.set(id, tail);
    return result;
  }
}
