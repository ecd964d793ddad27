import { MessageChannel, Worker } from "node:worker_threads";
import type { MatchRecord, Step } from "@hvt/rules";
import type { Strength } from "@hvt/solver";

/** A bot that finds the queue this long is turned away, and asks again a moment later. */
const LONGEST_QUEUE = 200;
const HEAP_MB = 256;

/** The build bundles the worker as an entry of its own. */
const WORKER = new URL(import.meta.url.endsWith(".ts") ? "worker.ts" : "bot-worker.mjs", import.meta.url);

/** Runs the solver in a thread of its own, one position at a time, so that no match waits for a bot. */
export class Thinker {
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #closed = false;

  think(view: MatchRecord, strength: Strength): Promise<Step> {
    if (this.#waiting >= LONGEST_QUEUE) return Promise.reject(new Error("Too many bots are waiting to think."));
    this.#waiting++;
    const step = this.#queue.then(() => this.#ask(view, strength)).finally(() => this.#waiting--);
    this.#queue = step.catch(() => undefined);
    return step;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#worker?.terminate();
  }

  async #ask(view: MatchRecord, strength: Strength): Promise<Step> {
    if (this.#closed) throw new Error("The server is stopping.");
    const worker = (this.#worker ??= new Worker(WORKER, { resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } }));
    // The answer has a channel of its own, because under `node --watch` Node itself writes to the worker's.
    const { port1: answer, port2: reply } = new MessageChannel();
    const { promise, resolve, reject } = Promise.withResolvers<Step>();
    answer.once("message", resolve);
    worker.once("error", reject);
    worker.postMessage({ view, strength, reply }, [reply]);
    try {
      return await promise;
    } catch (error) {
      // A worker that has thrown is gone, so the next question starts another.
      this.#worker = undefined;
      throw error;
    } finally {
      worker.off("error", reject);
      answer.close();
    }
  }
}
