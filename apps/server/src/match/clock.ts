import { CLOCK_SECONDS, showTime } from "@hvt/protocol";
import { actorOf, otherSide, type Side } from "@hvt/rules";
import { Refused } from "../refused.ts";
import { SECOND } from "../time.ts";
import { playerAt, statusOf, type Clock, type Match } from "./match.ts";

/** After a restart, the time that pages take to find their way back. */
const RESUME_GRACE_MS = 3 * SECOND;
const LARGEST_BANK_MS = 2 * CLOCK_SECONDS.most * SECOND;

export function fullClock(seconds: number): Clock {
  return { seconds, left: { operators: seconds * SECOND, hvt: seconds * SECOND }, deadline: null };
}

/** The side whose decision is pending. */
export function sideToMove({ position }: Match): Side | null {
  const actor = actorOf(position);
  return actor === "chance" ? null : actor;
}

export function isOutOfTime({ clock }: Match, now: number): boolean {
  return now >= (clock?.deadline ?? Infinity);
}

/** Charges the side that was to move, and starts the next one's clock once the new steps have been shown. */
export function passClock(before: Match, after: Match, now: number): Match {
  const { clock } = before;
  if (!clock) return after;
  const [mover, next] = [sideToMove(before), sideToMove(after)];
  const left = { ...clock.left };
  if (mover && clock.deadline !== null) left[mover] = Math.max(0, Math.min(left[mover], clock.deadline - now));
  const deadline = next && now + showTime(after.record.steps.slice(before.record.steps.length)) + left[next];
  return { ...after, clock: { ...clock, left, deadline } };
}

/** Starts a running clock again from its last commit, so that the server's downtime is on nobody's clock. */
export function resumeClock(match: Match, now: number): Match {
  const side = sideToMove(match);
  if (!match.clock || !side) return match;
  return { ...match, clock: { ...match.clock, deadline: now + RESUME_GRACE_MS + match.clock.left[side] } };
}

export function giveTime(match: Match, seat: number): Match {
  const { clock, position } = match;
  const side = otherSide(playerAt(match, seat).side);
  if (!clock?.deadline || statusOf(match) !== "playing" || position.mode !== "duel")
    throw new Refused(409, "No opponent's clock is running.");
  const gift = CLOCK_SECONDS.gift * SECOND;
  if (clock.left[side] + gift > LARGEST_BANK_MS) throw new Refused(409, "Their clock is as full as it can be.");
  const deadline = clock.deadline + (sideToMove(match) === side ? gift : 0);
  return { ...match, clock: { ...clock, deadline, left: { ...clock.left, [side]: clock.left[side] + gift } } };
}
