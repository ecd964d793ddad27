import type { Step } from "@hvt/rules";
import type { Logger } from "pino";
import type { Think } from "../bot-pool/pool.ts";
import { Refused } from "../common/refused.ts";
import { SECOND, type Time } from "../common/time.ts";
import { recordFor } from "../match/access.ts";
import { botTurn, type BotTurn } from "../match/deadline.ts";
import type { Match } from "../match/match.ts";
import type { Matches } from "./service.ts";

/** How long past its pause a bot may go on thinking. */
const OVERTIME_MS = 700;
/** On a large deck the first move takes seconds. If it were cut short, every later move would have to start afresh. */
const OVERTIME_ON_DECKS_MS = 3700;
const MOST_OF_CLOCK = 0.1;
/** A thought that is still here by then was for a move that another process has made. */
const FORGET_MS = 10 * SECOND;

interface Thought {
  /** The number of steps in the record that it answers. */
  readonly at: number;
  readonly step: Promise<Step>;
  readonly drop: () => void;
}

function overtimeFor({ record, clock, seats }: Match, seat: number): number {
  if (!record.deck) return OVERTIME_MS;
  const side = seats[seat]?.side;
  const spareMs = clock && side ? clock.left[side] * MOST_OF_CLOCK : Infinity;
  return Math.max(OVERTIME_MS, Math.min(OVERTIME_ON_DECKS_MS, spareMs));
}

/** A bot starts to think as soon as it is to move, from its own seat's view, and moves when its deadline fires. */
export class Bots {
  readonly #matches: Matches;
  readonly #think: Think;
  readonly #time: Time;
  readonly #log: Logger;
  readonly #thoughts = new Map<string, Thought>();

  constructor(matches: Matches, think: Think, time: Time, log: Logger) {
    this.#matches = matches;
    this.#think = think;
    this.#time = time;
    this.#log = log;
    matches.onCommit((match) => {
      const turn = botTurn(match);
      if (turn) this.#thoughtFor(match, turn);
      else this.#thoughts.get(match.id)?.drop();
    });
  }

  /** If the move cannot be made, the match's deadline fires again. */
  play(match: Match): void {
    const turn = botTurn(match);
    if (!turn) return;
    const thought = this.#thoughtFor(match, turn);
    thought.step
      .then((step) => this.#matches.change(match.id, { type: "bot-move", move: { at: thought.at, step } }))
      .catch((err: unknown) => {
        const isStale = this.#thoughts.get(match.id) !== thought;
        if (isStale) return;
        thought.drop();
        if (!(err instanceof Refused && err.status === 409)) this.#log.warn({ err }, "a bot could not move");
      });
  }

  stop(): void {
    for (const { drop } of this.#thoughts.values()) drop();
  }

  #thoughtFor(match: Match, { seat, strength, dueAt }: BotTurn): Thought {
    const at = match.record.steps.length;
    const earlier = this.#thoughts.get(match.id);
    if (earlier?.at === at) return earlier;
    earlier?.drop();
    const stale = new AbortController();
    const withinMs = Math.max(0, dueAt - this.#matches.world().uptime) + overtimeFor(match, seat);
    const step = this.#think(recordFor(match, seat), strength, { withinMs, signal: stale.signal });
    // Nobody waits for it until the bot's pause is over.
    step.catch(() => undefined);
    const drop = () => {
      cancelTimer();
      stale.abort();
      this.#thoughts.delete(match.id);
    };
    const cancelTimer = this.#time.after(withinMs + FORGET_MS, drop);
    const thought = { at, step, drop };
    this.#thoughts.set(match.id, thought);
    return thought;
  }
}
