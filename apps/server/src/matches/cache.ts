import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Match } from "../match/match.ts";

/** Enough to span the requests between creating a match and connecting to it. */
const RECENT_MATCHES = 200;

/** Hears of each committed change. `null` means that the match has been deleted. */
export type Watcher = (match: Match | null) => void;

interface Watched {
  match: Match;
  readonly watchers: Set<Watcher>;
}

/** The matches that this process has in memory, as last committed: those that are watched, and a few recent ones. */
export class MatchCache {
  readonly #log: Logger;
  readonly #watched = new Map<string, Watched>();
  readonly #recent = new LRUCache<string, Match>({ max: RECENT_MATCHES });

  constructor(log: Logger) {
    this.#log = log;
  }

  get(id: string): Match | undefined {
    return this.#watched.get(id)?.match ?? this.#recent.get(id);
  }

  isWatched(id: string): boolean {
    return this.#watched.has(id);
  }

  watchedIds(): string[] {
    return [...this.#watched.keys()];
  }

  /** Calls the watcher with the match now and after every change, until the returned function is called. */
  watch(match: Match, watcher: Watcher): () => void {
    const { id } = match;
    const watched = this.#watched.get(id) ?? { match, watchers: new Set() };
    watcher(match);
    watched.watchers.add(watcher);
    this.#watched.set(id, watched);
    this.#recent.delete(id);
    return () => {
      if (watched.watchers.delete(watcher) && watched.watchers.size === 0) this.#watched.delete(id);
    };
  }

  /** Takes in what the store now holds, and tells the watchers. */
  set(id: string, match: Match | null): void {
    const watched = this.#watched.get(id);
    if (!watched) {
      this.#recent.set(id, match ?? undefined);
      return;
    }
    if (match?.revision === watched.match.revision) return;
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
}
