import type { Logger } from "pino";
import { HOUR, SECOND, type Time } from "../common/time.ts";
import { within } from "../common/timers.ts";
import { required, type Query } from "../store/query.ts";
import type { Store } from "../store/store.ts";

/** A backlog is worked off so many at a time, and moves get their turn in between. */
const BATCH = 20;
/** A batch that takes longer goes on beside the next, so that one slow item holds up no other. */
const BATCH_WAIT_MS = SECOND;
const RETRY_MS = SECOND;
/** How often a process looks for what the others have left due. */
const SHARED_POLL_MS = SECOND;

/** Rows of a table, each with a time at which it falls due. */
export interface Schedule<Item> {
  /** The present, on the clock that the due times are on. */
  now(): number;
  due(now: number, limit: number): Promise<Item[]>;
  earliest(): Promise<number | null>;
  /** Puts the item off if it is still as it was read. So only one process runs it, and another does if that one dies. */
  claim(item: Item, now: number): Query;
  run(item: Item): Promise<void>;
  /** Hears when the next item is due, whenever that changes. */
  planned?(dueAt: number): void;
}

export interface SchedulerSettings {
  readonly store: Store;
  readonly time: Time;
  readonly log: Logger;
  /** Other processes write to the same store. */
  readonly shared: boolean;
}

/** Runs each item of a schedule when it falls due, on one timer for all of them. */
export class Scheduler<Item> {
  readonly #schedule: Schedule<Item>;
  readonly #settings: SchedulerSettings;
  #nextDueAt = Infinity;
  #cancelTimer: (() => void) | undefined;
  #round: Promise<void> | undefined;
  #running = false;

  constructor(schedule: Schedule<Item>, settings: SchedulerSettings) {
    this.#schedule = schedule;
    this.#settings = settings;
  }

  start(): void {
    this.#running = true;
    this.#nextDueAt = this.#schedule.now();
    this.#setTimer();
  }

  /** Call this after committing an item. */
  expect(dueAt: number): void {
    if (dueAt >= this.#nextDueAt) return;
    this.#nextDueAt = dueAt;
    if (!this.#round) this.#setTimer();
  }

  async stop(): Promise<void> {
    this.#running = false;
    this.#cancelTimer?.();
    await this.#round;
  }

  /** Stopping takes away what unfinished work depends on, which is no fault. Its row stays, so it is tried again. */
  noteFailure(err: unknown): void {
    const { log } = this.#settings;
    if (this.#running) log.warn({ err }, "timed work failed");
    else log.debug({ err }, "timed work was cut short by stopping");
  }

  #setTimer(): void {
    if (!this.#running) return;
    const { time, shared } = this.#settings;
    const wait = Math.min(this.#nextDueAt - this.#schedule.now(), shared ? SHARED_POLL_MS : HOUR);
    this.#cancelTimer?.();
    this.#cancelTimer = time.after(Math.max(0, wait), () => this.#wake());
    this.#schedule.planned?.(this.#nextDueAt);
  }

  #wake(): void {
    this.#nextDueAt = Infinity;
    this.#round = this.#runBatch()
      // The store has logged why.
      .catch(() => this.#schedule.now() + RETRY_MS)
      .then((earliest) => {
        this.#nextDueAt = Math.min(this.#nextDueAt, earliest ?? Infinity);
        this.#round = undefined;
        this.#setTimer();
      });
  }

  async #runBatch(): Promise<number | null> {
    const { store } = this.#settings;
    const now = this.#schedule.now();
    const items = await this.#schedule.due(now, BATCH);
    const claims = await Promise.all(items.map((item) => store.write([required(this.#schedule.claim(item, now))])));
    const runs = items
      .filter((_, index) => claims[index])
      .map((item) => this.#schedule.run(item).catch((err: unknown) => this.noteFailure(err)));
    await within(BATCH_WAIT_MS, Promise.all(runs));
    return this.#schedule.earliest();
  }
}
