import { showTime, type MoveRequest } from "@hvt/protocol";
import { actorOf, COOP_AWAY_MS, fold } from "@hvt/rules";
import { Refused } from "../refused.ts";
import { SECOND } from "../time.ts";
import { giveTime, isOutOfTime, resumeClock, sideToMove } from "./clock.ts";
import { isExhibition, playerAt, recordFor, statusOf, withSeat, type Match } from "./match.ts";
import { worldNow, type Parts } from "./parts.ts";
import { playMove, timeOut } from "./play.ts";

const RETRY_MS = SECOND;
/** A clock's timer that fires this late means that the process was frozen or asleep. */
const FROZEN_MS = 3 * SECOND;
/** On top of the time that the last steps take to show. */
const BOT_PAUSE_MS = 900;

/** Hears of each change, and of `null` when the match has been deleted. */
export type Show = (match: Match | null, away: ReadonlySet<number>) => void;

/** Whether the match goes on with nobody at the table, so that its room has to stay. */
export function runsUnattended(match: Match): boolean {
  return statusOf(match) === "playing" && (match.clock !== null || isExhibition(match));
}

function botPause({ record }: Match): number {
  const lastMove = fold(record).moments.findLastIndex(({ before }) => actorOf(before) !== "chance");
  return showTime(record.steps.slice(lastMove + 1)) + BOT_PAUSE_MS;
}

/** Looks after one match while its room is open: it takes the moves, runs the clock and the bots, and notes who is away. */
export class Steward {
  readonly #parts: Parts;
  readonly #id: string;
  readonly #show: Show;
  readonly #timers = new Map<string, () => void>();
  readonly #away = new Set<number>();
  #present: readonly number[] = [];
  #match: Match | null = null;
  #unwatch: (() => void) | undefined;
  /** The store has failed or the process has stood still since the clock last ran, so the time since then is nobody's. */
  #interrupted = false;

  constructor(parts: Parts, id: string, show: Show) {
    this.#parts = parts;
    this.#id = id;
    this.#show = show;
  }

  async open(): Promise<void> {
    const { ledger, time } = this.#parts;
    await ledger.change(this.#id, (match) => ({ match: resumeClock(match, time.now()) }));
    this.#unwatch = await ledger.watch(this.#id, (match) => this.#onChange(match));
  }

  close(): void {
    this.#match = null;
    this.#unwatch?.();
    for (const cancel of this.#timers.values()) cancel();
  }

  move(seat: number, move: MoveRequest): Promise<void> {
    return this.#change((match) => playMove(match, { ...move, seat, away: this.#away }, worldNow(this.#parts)));
  }

  giveTime(seat: number): Promise<void> {
    return this.#change((match) => giveTime(match, seat));
  }

  allowText(seat: number, acceptsText: boolean): Promise<void> {
    return this.#change((match) =>
      playerAt(match, seat).acceptsText === acceptsText ? match : withSeat(match, seat, { acceptsText }),
    );
  }

  /** Tells the steward which seats have a connection now. */
  attend(present: readonly number[]): void {
    this.#present = present;
    this.#watchAbsences();
    if (this.#match) this.#show(this.#match, this.#away);
  }

  async #change(decide: (match: Match) => Match): Promise<void> {
    const { ledger, time } = this.#parts;
    try {
      await ledger.change(this.#id, (match) => ({
        match: decide(this.#interrupted ? resumeClock(match, time.now()) : match),
      }));
      this.#interrupted = false;
    } catch (error) {
      if (error instanceof Refused && error.status === 503 && this.#match?.clock) {
        this.#interrupted = true;
        this.#checkClockIn(RETRY_MS);
      }
      throw error;
    }
  }

  #onChange(match: Match | null): void {
    const moved = match?.record.steps.length !== this.#match?.record.steps.length;
    this.#match = match;
    this.#show(match, this.#away);
    if (!match) return;
    this.#watchClock();
    this.#watchAbsences();
    if (moved) this.#wakeBot(match);
  }

  #watchClock(): void {
    const deadline = this.#match?.clock?.deadline;
    if (deadline) this.#checkClockIn(deadline - this.#parts.time.now());
    else this.#cancel("clock");
  }

  // The commit fails if the stored match has changed, so a time-out lands only on a deadline that has truly passed.
  #checkClockIn(delay: number): void {
    const due = this.#parts.time.now() + Math.max(0, delay);
    this.#after("clock", delay, () => {
      const world = worldNow(this.#parts);
      if (world.now - due > FROZEN_MS) this.#interrupted = true;
      this.#change((match) => (isOutOfTime(match, world.now) ? timeOut(match, world) : match)).then(
        () => this.#watchClock(),
        (error: unknown) => this.#parts.log.warn({ err: error, match: this.#id }, "a clock could not be checked"),
      );
    });
  }

  #wakeBot(match: Match, pause?: number): void {
    const seat = match.seats.findIndex(({ bot, side }) => bot && side === sideToMove(match));
    const strength = match.seats[seat]?.bot;
    if (!strength) return;
    const at = match.record.steps.length;
    const stillDue = () => this.#match?.record.steps.length === at;
    const paused = new Promise<void>((resolve) => this.#after("bot", pause ?? botPause(match), resolve));
    const play = async () => {
      const [step] = await Promise.allSettled([this.#parts.think(recordFor(match, seat), strength), paused]);
      if (step.status === "rejected") throw step.reason;
      if (stillDue()) await this.move(seat, { at, step: step.value });
    };
    play().catch((error: unknown) => {
      if (!stillDue()) return;
      this.#parts.log.warn({ err: error, match: this.#id }, "a bot could not move");
      this.#wakeBot(match, RETRY_MS);
    });
  }

  #watchAbsences(): void {
    if (this.#match?.position.mode !== "coop") return;
    for (const seat of this.#match.seats.keys()) {
      const timer = `away ${seat}`;
      if (this.#present.includes(seat)) {
        this.#cancel(timer);
        this.#away.delete(seat);
      } else if (!this.#timers.has(timer)) {
        this.#after(timer, COOP_AWAY_MS, () => {
          this.#away.add(seat);
          this.attend(this.#present);
        });
      }
    }
  }

  #after(name: string, delay: number, action: () => void): void {
    this.#cancel(name);
    if (this.#match) this.#timers.set(name, this.#parts.time.after(delay, action));
  }

  #cancel(name: string): void {
    this.#timers.get(name)?.();
    this.#timers.delete(name);
  }
}
