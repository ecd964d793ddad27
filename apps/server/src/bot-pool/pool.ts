import { randomInt } from "node:crypto";
import { actorOf, fold, type MatchRecord, type Step } from "@hvt/rules";
import { quickMove, type Strength } from "@hvt/solver";
import type { Logger } from "pino";
import { solverWorkers, type Workers } from "./workers.ts";

/** A timer fires a little late, so the last resort is played this long before the limit. */
const MARGIN_MS = 50;
/** With less time left than the slowest move at full strength takes, the Operator bot skips its costliest step. */
const HURRY_MS = 600;
/** With less time left than this, a worker would most likely finish too late. */
const TOO_LATE_MS = 100;
/** A position that has held a worker for this long loses it as soon as another needs it. */
const SLOW_MS = 1500;

export type Think = (
  view: MatchRecord,
  strength: Strength,
  limit: { withinMs: number; signal: AbortSignal },
) => Promise<Step>;

interface Timer {
  now(): number;
  /** Returns a function that cancels it. */
  after(milliseconds: number, action: () => void): () => void;
}

const realTimer: Timer = {
  now: () => performance.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
};

interface Question {
  readonly view: MatchRecord;
  readonly strength: Strength;
  readonly hurriedStrength: Strength;
  readonly due: number;
  /** The first call counts. With no step, the answer is the quick move. */
  readonly answer: (step?: Step) => void;
  readonly reject: (reason: unknown) => void;
}

interface Run {
  readonly question: Question;
  readonly stop: () => void;
  slow: boolean;
}

/** Only the Operator bot's strength 3 costs more than its strength 2: it works out how a hostile player drafts. */
function cheaperStrength(view: MatchRecord, strength: Strength): Strength {
  return strength === 3 && actorOf(fold(view).position) === "operators" ? 2 : strength;
}

/** Finds bots' moves away from the event loop, the earliest limit first, and settles for a cheaper move rather than be late. */
export class BotPool {
  readonly #workers: Workers;
  readonly #timer: Timer;
  readonly #log: Pick<Logger, "warn"> | undefined;
  readonly #unanswered = new Set<Question>();
  readonly #waiting = new Set<Question>();
  readonly #runs = new Set<Run>();
  readonly #closing = new AbortController();

  constructor(options: { log?: Pick<Logger, "warn">; workers?: Workers; timer?: Timer } = {}) {
    this.#workers = options.workers ?? solverWorkers();
    this.#timer = options.timer ?? realTimer;
    this.#log = options.log;
  }

  readonly think: Think = async (view, strength, { withinMs, signal }) => {
    this.#closing.signal.throwIfAborted();
    signal.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<Step | undefined>();
    const thinkingMs = Math.max(0, withinMs - MARGIN_MS);
    const settling =
      <Value>(settle: (value?: Value) => void) =>
      (value?: Value) => {
        this.#unanswered.delete(question);
        this.#waiting.delete(question);
        settle(value);
      };
    const due = this.#timer.now() + thinkingMs;
    const question: Question = {
      view,
      strength,
      hurriedStrength: cheaperStrength(view, strength),
      due,
      answer: settling<Step>(resolve),
      reject: settling(reject),
    };
    const cancelTimer = this.#timer.after(thinkingMs, () => question.answer());
    const onAbort = () => question.reject(signal.reason);
    signal.addEventListener("abort", onAbort);
    this.#unanswered.add(question);
    this.#waiting.add(question);
    this.#dispatch();
    try {
      return (await promise) ?? quickMove(view, (bound) => randomInt(bound));
    } finally {
      cancelTimer();
      signal.removeEventListener("abort", onAbort);
      this.#dispatch();
    }
  };

  async close(): Promise<void> {
    this.#closing.abort(new Error("The server is stopping."));
    for (const question of this.#unanswered) question.reject(this.#closing.signal.reason);
    this.#runs.clear();
    await this.#workers.close();
  }

  #dispatch(): void {
    for (const run of this.#runs) {
      const needed = this.#waiting.size > 0 && this.#runs.size === this.#workers.count;
      if (run.slow && (needed || !this.#unanswered.has(run.question))) this.#stop(run);
    }
    while (this.#waiting.size > 0 && this.#runs.size < this.#workers.count) {
      const question = [...this.#waiting].reduce((first, other) => (other.due < first.due ? other : first));
      this.#waiting.delete(question);
      const leftMs = question.due - this.#timer.now();
      if (leftMs < TOO_LATE_MS) question.answer();
      else void this.#run(question, leftMs < HURRY_MS ? question.hurriedStrength : question.strength);
    }
  }

  // A worker whose question is dropped is left to finish unless it is slow: a new one would take longer to start.
  async #run(question: Question, strength: Strength): Promise<void> {
    let cancelTimer: (() => void) | undefined;
    const { step, stop } = this.#workers.solve(question.view, strength, () => {
      cancelTimer = this.#timer.after(SLOW_MS, () => {
        run.slow = true;
        this.#dispatch();
      });
    });
    const run: Run = { question, stop, slow: false };
    this.#runs.add(run);
    try {
      question.answer(await step);
    } catch (error) {
      if (this.#runs.has(run)) this.#log?.warn({ err: error }, "a bot's worker failed");
      question.answer();
    }
    cancelTimer?.();
    this.#runs.delete(run);
    this.#dispatch();
  }

  #stop(run: Run): void {
    this.#runs.delete(run);
    run.stop();
    run.question.answer();
  }
}
