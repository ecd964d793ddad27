import { AWAY_SECONDS } from "@hvt/protocol";
import { Refused } from "../common/refused.ts";
import { awayFrom, isAway } from "./away.ts";
import { startClock } from "./clock.ts";
import { hasMoved, mapSeats, playerAt, statusOf, type Match, type Seat } from "./match.ts";
import { noteArrivals } from "./no-show.ts";
import { advance } from "./play.ts";
import { legOf } from "./series.ts";
import type { World } from "./world.ts";

/**
 * A quick match or a rematch can begin without a player's knowing. Until they move, they may not have come at all.
 * In a slow game, nobody is expected to be there.
 */
function isAwaited(match: Match, { side }: Seat): boolean {
  if (match.terms.daysPerMove) return false;
  const unannounced = (match.terms.strangers || match.firstId !== match.id) && legOf(match) !== 2;
  return unannounced && match.position.mode === "duel" && statusOf(match) === "playing" && !hasMoved(match, side);
}

/** Whether any rule asks how long this seat has been away. Otherwise, coming and going is not worth a commit. */
function absenceMatters(match: Match, seat: Seat): boolean {
  if (seat.bot || seat.left || match.next) return false;
  return match.position.mode === "coop" || seat.nextSeed !== null || isAwaited(match, seat);
}

/** Whether this seat has been away for long enough that the others may act without its player. */
export function isLongAway(match: Match, seat: Seat, uptime: number): boolean {
  return isAway(seat, uptime) && absenceMatters(match, seat);
}

/** The uptime at which another seat will be long away, or `Infinity`. */
export function nextAwayAt(match: Match, uptime: number): number {
  const leaving = match.seats.filter((seat) => !isAway(seat, uptime) && absenceMatters(match, seat));
  return Math.min(...leaving.map(awayFrom));
}

/** Takes note of which seats have a connection now, and starts the clock once all of them do. */
export function notePresence(before: Match, connected: readonly number[], world: World): Match {
  const match = noteArrivals(before, connected);
  const noted = mapSeats(match, (seat, index) => {
    const awaySince = connected.includes(index) ? null : (seat.awaySince ?? world.uptime);
    return awaySince !== seat.awaySince && absenceMatters(match, seat) ? { ...seat, awaySince } : seat;
  });
  const waiting = match.clock?.running === false && statusOf(match) === "playing";
  const met = waiting && match.seats.every(({ bot, left }, index) => bot !== null || left || connected.includes(index));
  return met ? startClock(noted, world) : noted;
}

/** Whether the opponent may call the match off because this seat's player has not come. */
export function isNoShow(match: Match, seat: Seat, uptime: number): boolean {
  return isAwaited(match, seat) && isAway(seat, uptime);
}

export function callOff(match: Match, seat: number, world: World): Match {
  const { side } = playerAt(match, seat);
  if (match.record.void) return match;
  if (statusOf(match) === "over") throw new Refused(409, { kind: "match-over" });
  const absent = match.seats.find((other) => other.side !== side && isAwaited(match, other));
  if (!absent) throw new Refused(409, { kind: "cannot-call-off" });
  if (!isNoShow(match, absent, world.uptime))
    throw new Refused(409, { kind: "opponent-not-away", values: { seconds: AWAY_SECONDS } });
  const ended = advance(match, [{ type: "forfeit", side: absent.side, reason: "timeout" }], world);
  return { ...ended, record: { ...ended.record, void: true } };
}
