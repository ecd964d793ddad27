import type { Logger } from "pino";
import { Refused } from "../refused.ts";
import { storedAlike } from "../store/rows.ts";
import type { Change, Store } from "../store/store.ts";
import type { Match } from "./match.ts";

const COMMIT_ATTEMPTS = 5;

/** Hears of each committed change. `null` means that the match has been deleted. */
export type Watcher = (match: Match | null) => void;

interface Watched {
  match: Match;
  readonly watchers: Set<Watcher>;
}

export function noSuchMatch(): Refused {
  return new Refused(404, "There is no such match. Its room may have been closed, or may have expired.");
}

/** Changes each match one change at a time, and tells its watchers only once the store has it. */
export class Ledger {
  readonly #store: Store;
  readonly #log: Logger;
  readonly #watched = new Map<string, Watched>();
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(store: Store, log: Logger) {
    this.#store = store;
    this.#log = log;
  }

  read(id: string): Promise<Match> {
    return this.#inTurn(id, () => this.#current(id));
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
        const change = decide(before);
        if (change.match === before) return before;
        const match = { ...change.match, revision: before.revision + 1 };
        if (await this.#commit(before, { ...change, match })) return match;
        before = await this.#reload(id);
      }
      throw new Refused(503, "The match is busy. Try again.");
    });
  }

  /** `allow` refuses by throwing. */
  delete(id: string, allow: (match: Match) => void): Promise<void> {
    return this.#inTurn(id, async () => {
      const match = await this.#current(id);
      allow(match);
      if (!(await this.guard(() => this.#store.delete(match)))) throw new Refused(409, "The match has just changed.");
      this.#announce(id, null);
    });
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
      this.#announce(id, change.match);
      return true;
    } catch (error) {
      // The write may have landed before the fault, so the answer comes from what the store holds.
      const held = await this.#reload(id);
      if (storedAlike(held, change.match)) return true;
      throw error;
    }
  }

  async #current(id: string): Promise<Match> {
    return this.#watched.get(id)?.match ?? (await this.#reload(id));
  }

  async #reload(id: string): Promise<Match> {
    const match = await this.guard(() => this.#store.load(id));
    if (match?.revision !== this.#watched.get(id)?.match.revision) this.#announce(id, match);
    if (!match) throw noSuchMatch();
    return match;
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
