import { CLOCK_SECONDS, showTime, type SlowFacts } from "@hvt/protocol";
import { otherSide } from "@hvt/rules";
import { Refused } from "../common/refused.ts";
import { DAY, SECOND } from "../common/time.ts";
import { hasMoved, playerAt, sideToMove, statusOf, withSeat, type Clock, type Match } from "./match.ts";
import type { World } from "./world.ts";

const LARGEST_BANK_MS = 2 * CLOCK_SECONDS.most * SECOND;

export function fullClock(seconds: number, running = false): Clock {
  return { seconds, left: { operators: seconds * SECOND, hvt: seconds * SECOND }, running };
}

/** The uptime at which the side to move runs out; `Infinity` while no clock runs, outside a slow game. */
export function runsOutAt(match: Match): number {
  const side = sideToMove(match);
  if (side && match.terms.daysPerMove) return match.turnStartsAt + match.terms.daysPerMove * DAY;
  return side && match.clock?.running ? match.turnStartsAt + match.clock.left[side] : Infinity;
}

export function slowFacts(match: Match, uptime: number): SlowFacts {
  const { daysPerMove } = match.terms;
  if (!daysPerMove) return {};
  const untilDeadline = Math.max(0, runsOutAt(match) - uptime);
  return { daysPerMove, ...(untilDeadline < Infinity && { untilDeadline }) };
}

/** The clock with the side to move charged for its thinking so far. */
export function chargedClock(match: Match, { uptime }: World): Clock | null {
  const { clock } = match;
  const side = sideToMove(match);
  if (!clock?.running || !side) return clock;
  const left = Math.max(0, Math.min(clock.left[side], runsOutAt(match) - uptime));
  return { ...clock, left: { ...clock.left, [side]: left } };
}

/** The players have met. Whoever has just come is shown the briefing first, if the match is still at its start. */
export function startClock(match: Match, { uptime }: World): Match {
  if (!match.clock) return match;
  const unseen = hasMoved(match, "hvt") || hasMoved(match, "operators") ? [] : match.record.steps;
  return { ...match, clock: { ...match.clock, running: true }, turnStartsAt: uptime + showTime(unseen) };
}

export function giveTime(match: Match, seat: number): Match {
  const { clock, position } = match;
  const giver = playerAt(match, seat);
  const side = otherSide(giver.side);
  if (!clock || statusOf(match) !== "playing" || position.mode !== "duel") throw new Refused(409, { kind: "no-clock" });
  const left = clock.left[side] + CLOCK_SECONDS.gift * SECOND;
  if (left > LARGEST_BANK_MS) throw new Refused(409, { kind: "clock-full" });
  return {
    ...withSeat(match, seat, { gifts: giver.gifts + 1 }),
    clock: { ...clock, left: { ...clock.left, [side]: left } },
  };
}
