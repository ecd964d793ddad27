import { IDLE_DAYS } from "@hvt/protocol";
import type { Strength } from "@hvt/solver";
import { DAY, HOUR } from "../common/time.ts";
import { runsOutAt } from "./clock.ts";
import { sideToMove, type Match } from "./match.ts";
import { advance } from "./play.ts";
import { lapseOffers, offersChangeAt, rematchIfAgreed, type Change } from "./rematch.ts";
import type { World } from "./world.ts";

/** On top of the time that the last steps take to show. */
const BOT_PAUSE_MS = 900;

export interface BotTurn {
  readonly seat: number;
  readonly strength: Strength;
  readonly dueAt: number;
}

export function botTurn(match: Match): BotTurn | null {
  const side = sideToMove(match);
  const seat = match.seats.findIndex((each) => each.side === side);
  const strength = match.seats[seat]?.bot;
  return strength ? { seat, strength, dueAt: match.turnStartsAt + BOT_PAUSE_MS } : null;
}

/** The idle limit is rounded up to the hour, so that most moves leave the stored deadline as it is. */
function timesOutAt(match: Match): number {
  if (!sideToMove(match)) return Infinity;
  return Math.min(runsOutAt(match), (Math.floor(match.turnStartsAt / HOUR) + 1) * HOUR + IDLE_DAYS * DAY);
}

/** The uptime at which something next happens to this match with nobody asking, or `null` if nothing will. */
export function nextDeadline(match: Match): number | null {
  const at = Math.min(timesOutAt(match), offersChangeAt(match), botTurn(match)?.dueAt ?? Infinity);
  return at === Infinity ? null : at;
}

/** Does whatever has fallen due, apart from a bot's move, which takes thought. */
export function passTime(match: Match, world: World): Change {
  const side = sideToMove(match);
  if (!side) return rematchIfAgreed(lapseOffers(match, world), world);
  const isLate = world.uptime >= timesOutAt(match);
  return { match: isLate ? advance(match, { type: "forfeit", side, reason: "timeout" }, world) : match };
}
