import { HOUR, SECOND } from "../common/time.ts";
import { prepared, queryBuilder } from "../store/query.ts";
import type { SchedulerSettings } from "./scheduler.ts";

/** A beat that is later than this means that the process was frozen, or could not write. */
const LATE_MS = 3 * SECOND;
/** After an outage, the time that pages take to find their way back. */
const RETURN_MS = 3 * SECOND;
/** An outage counts from the last beat, so a crash gives a clock back at most this share of what it had left. */
const BEATS_BEFORE_DEADLINE = 60;

const db = queryBuilder<{ uptime: { beat_at: number; downtime: number } }>();

/** If no process has beaten since `expectedSince`, the gap was downtime. */
const update = prepared((values: { now: number; expectedSince: number; resumesAt: number }) =>
  db.updateTable("uptime").set((is) => ({
    beat_at: values.now,
    downtime: is
      .case()
      .when("beat_at", "<", values.expectedSince)
      .then(is(is("downtime", "+", values.resumesAt), "-", is.ref("beat_at")))
      .else(is.ref("downtime"))
      .end(),
  })),
);
const select = prepared(() => db.selectFrom("uptime").select("downtime"))({});

/**
 * The date less all the time during which no process ran. Deadlines are stored in uptime, so that an outage
 * moves every one of them without a write. Each process shows that it runs by a beat: a write to one shared row.
 */
export class Uptime {
  readonly #settings: SchedulerSettings;
  #downtime = 0;
  #lastBeatAt = 0;
  #nextBeatAt = Infinity;
  #nearestDeadline = Infinity;
  #beating: Promise<void> | undefined;
  #cancelTimer: (() => void) | undefined;
  #stopped = false;

  constructor(settings: SchedulerSettings) {
    this.#settings = settings;
  }

  now(): number {
    return this.#settings.time.now() - this.#downtime;
  }

  /** There may have been an outage that `now` does not allow for yet. Await a `beat` before trusting it. */
  get isDoubtful(): boolean {
    return this.#settings.time.now() > this.#nextBeatAt + LATE_MS;
  }

  /** A process that is alone knows that none ran before it started. */
  start(): Promise<void> {
    return this.#write(this.#settings.shared ? SECOND + LATE_MS : 0);
  }

  beat(): Promise<void> {
    this.#beating ??= this.#write(this.#nextBeatAt - this.#lastBeatAt + LATE_MS).finally(() => {
      this.#beating = undefined;
    });
    return this.#beating;
  }

  /** The nearer a deadline, the more often it beats. With none, an idle server hardly touches its disk. */
  paceFor(nearestDeadline: number): void {
    this.#nearestDeadline = nearestDeadline;
    const at = Math.max(this.#settings.time.now(), this.#lastBeatAt + this.#interval());
    if (at < this.#nextBeatAt) this.#beatAt(at);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#cancelTimer?.();
    await this.beat().catch(() => undefined);
  }

  #interval(): number {
    const share = Math.round((this.#nearestDeadline - this.now()) / BEATS_BEFORE_DEADLINE);
    return this.#settings.shared ? SECOND : Math.min(HOUR, Math.max(SECOND, share));
  }

  async #write(longestGap: number): Promise<void> {
    const { store, time } = this.#settings;
    const now = time.now();
    await store.write([update({ now, expectedSince: now - longestGap, resumesAt: now + RETURN_MS })]);
    this.#downtime = (await store.read(select))[0]?.downtime ?? 0;
    this.#lastBeatAt = now;
    this.#beatAt(now + this.#interval());
  }

  #beatAt(at: number): void {
    this.#nextBeatAt = at;
    this.#beatIn(at - this.#settings.time.now());
  }

  #beatIn(wait: number): void {
    this.#cancelTimer?.();
    if (this.#stopped) return;
    // The store logs why a beat fails.
    this.#cancelTimer = this.#settings.time.after(wait, () => void this.beat().catch(() => this.#beatIn(SECOND)));
  }
}
