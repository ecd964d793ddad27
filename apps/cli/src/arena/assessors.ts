import { once } from "node:events";
import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { MatchRecord } from "@hvt/rules";
import type { Score } from "@hvt/solver";
import type { Pair } from "./play-series.ts";
import { seriesScores } from "./series-scores.ts";

const WORKER = new URL(import.meta.url.endsWith(".ts") ? "worker.ts" : "arena-worker.mjs", import.meta.url);
/** More would only wait for the thread that plays. */
const MOST_THREADS = 3;
/** Enough to keep a thread busy while the one that plays assesses a series itself. */
const BACKLOG = 3;

type OnScores = (scores: Pair<Score>) => void;

interface Thread {
  readonly worker: Worker;
  /** One for each series that it has yet to answer, oldest first. */
  readonly waiting: OnScores[];
}

/** Assessing a series takes longer than playing it, so the other cores do that while play goes on. */
export class Assessors {
  #failure?: Error;
  readonly #threads = Array.from({ length: Math.min(MOST_THREADS, availableParallelism() - 1) }, (): Thread => {
    const waiting: OnScores[] = [];
    const worker = new Worker(WORKER)
      .on("message", (scores: Pair<Score>) => waiting.shift()?.(scores))
      .on("error", (error: Error) => (this.#failure = error));
    return { worker, waiting };
  });

  /** Hands the series to the least busy thread, or assesses it here if all are behind. */
  async start(legs: Pair<MatchRecord>, onScores: OnScores): Promise<void> {
    // Two built-in bots never wait for anything, so the threads' answers would go unread.
    await nextTurn();
    if (this.#failure) throw this.#failure;
    const [thread] = this.#threads.toSorted((a, b) => a.waiting.length - b.waiting.length);
    if (thread && thread.waiting.length < BACKLOG) {
      thread.waiting.push(onScores);
      thread.worker.postMessage(legs);
    } else onScores(seriesScores(legs));
  }

  async finish(): Promise<void> {
    for (const { worker, waiting } of this.#threads) {
      while (waiting.length > 0) {
        if (this.#failure) throw this.#failure;
        await once(worker, "message");
      }
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map(({ worker }) => worker.terminate()));
  }
}
