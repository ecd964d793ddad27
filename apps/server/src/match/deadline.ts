import { IDLE_DAYS, type MoveRequest } from "@hvt/protocol";
import type { Strength } from "@hvt/solver";
import { Refused } from "../common/refused.ts";
import { DAY, HOUR } from "../common/time.ts";
import { runsOutAt } from "./clock.ts";
import { isDelegatedNow } from "./delegate.ts";
import { sideToMove, type Match } from "./match.ts";
import { endWait, waitEndsAt } from "./no-show.ts";
import { advance, playMove } from "./play.ts";
import { lapseOffers, offersChangeAt, rematchIfAgreed, type Change } from "./rematch.ts";
import type { World } from "./world.ts";

/** On top of the time that the last steps take to show. */
const BOT_PAUSE_MS = 900;
const DELEGATE_STRENGTH = 3;

export interface BotTurn {
  readonly seat: number;
  readonly strength: Strength;
  readonly dueAt: number;
}

export function botTurn(match: Match): BotTurn | null {
  const side = sideToMove(match);
  const seat = match.seats.findIndex((each) => each.side === side);
  const mover = match.seats[seat];
  const strength = mover && isDelegatedNow(match, mover) ? DELEGATE_STRENGTH : mover?.bot;
  return strength ? { seat, strength, dueAt: match.turnStartsAt + BOT_PAUSE_MS } : null;
}

/** A player may have taken their moves back while the bot was thinking. */
export function playBotMove(match: Match, move: MoveRequest, world: World): Match {
  const turn = botTurn(match);
  if (!turn) throw new Refused(409, { kind: "already-decided" });
  const played = playMove(match, turn.seat, move, world);
  if (match.seats[turn.seat]?.bot) return played;
  return { ...played, record: { ...played.record, delegated: [...(match.record.delegated ?? []), move.at] } };
}

/** The idle limit is rounded up to the hour, so that most moves leave the stored deadline as it is. */
function timesOutAt(match: Match): number {
  if (!sideToMove(match) || match.terms.daysPerMove) return runsOutAt(match);
  return Math.min(runsOutAt(match), (Math.floor(match.turnStartsAt / HOUR) + 1) * HOUR + IDLE_DAYS * DAY);
}

/** The uptime at which something next happens to this match with nobody asking, or `null` if nothing will. */
export function nextDeadline(match: Match): number | null {
  const at = Math.min(timesOutAt(match), waitEndsAt(match), offersChangeAt(match), botTurn(match)?.dueAt ?? Infinity);
  return at === Infinity ? null : at;
}

/** Does whatever has fallen due, apart from a bot's move, which takes thought. */
export function passTime(match: Match, world: World): Change {
  const side = sideToMove(match);
  if (!side) return rematchIfAgreed(lapseOffers(match, world), world);
  if (world.uptime >= waitEndsAt(match)) return { match: endWait(match, world) };
  const isLate = world.uptime >= timesOutAt(match);
  return { match: isLate ? advance(match, [{ type: "forfeit", side, reason: "timeout" }], world) : match };
}
