import { randomInt } from "node:crypto";
import { LOBBY_DAYS, type CreateOrder, type Invite } from "@hvt/protocol";
import {
  commitmentTo,
  COOP_FEWEST_PLAYERS,
  coopMostPlayers,
  otherSide,
  pick,
  SIDES,
  startingPosition,
  whyNotSettings,
  whyNotTeam,
  type Side,
} from "@hvt/rules";
import { refusalText } from "@hvt/text";
import { Refused } from "../refused.ts";
import { DAY } from "../time.ts";
import type { World } from "./chance.ts";
import { fullClock } from "./clock.ts";
import { stayers } from "./coop.ts";
import { admit, findSeat, statusOf, type Match } from "./match.ts";
import { blankMatch, seatBot, seatPlayer, type Newcomer } from "./new-match.ts";
import { advance } from "./play.ts";

export const LOBBY_LIFETIME_MS = LOBBY_DAYS * DAY;

/** A seat that was left is never given out again, so a co-op lobby needs a bound of its own. */
const MOST_SEATS_EVER = 12;

export function whyNotOrder(order: CreateOrder): string | null {
  if (order.listed && !order.spectators) return "A match that is closed to spectators cannot be listed.";
  if (order.opponent === "bot" && order.mode === "coop") return "A bot plays only in a duel.";
  if (order.team && order.mode === "duel") return "A duel's team is always drawn.";
  const start = startingPosition(order);
  const reason = whyNotSettings(start) ?? (order.team ? whyNotTeam(start, order.team) : null);
  return reason && refusalText(reason);
}

/** A solo mission and a duel with a bot are dealt at once. Any other match waits as a lobby. */
export function openMatch(
  order: CreateOrder,
  host: Newcomer,
  keys: Pick<Match, "code" | "secret">,
  world: World,
): Match {
  const { mode, spectators, listed, team = null, clock } = order;
  const wanted = order.side === "random" ? pick(SIDES, randomInt) : order.side;
  const side = mode === "duel" ? wanted : "operators";
  const blank = {
    ...blankMatch(order, world.now),
    ...keys,
    spectators,
    listed,
    pickedTeam: team,
    clock: clock ? fullClock(clock) : null,
  };
  const match = seatPlayer(blank, side, host);
  if (mode === "solo") return advance(match, null, world);
  return order.opponent === "bot" ? advance(seatBot(match, otherSide(side), order.strength), null, world) : match;
}

export function hasExpired(match: Match, now: number): boolean {
  return statusOf(match) === "lobby" && now - match.createdAt > LOBBY_LIFETIME_MS;
}

function freeSide(match: Match): Side | null {
  const { seats, position } = match;
  if (!seats[0] || statusOf(match) !== "lobby") return null;
  if (position.mode === "duel") return otherSide(seats[0].side);
  return stayers(match).length < coopMostPlayers(position) && seats.length < MOST_SEATS_EVER ? "operators" : null;
}

function idIfVisible(match: Match, token?: string): { id?: string } {
  return match.spectators || findSeat(match, token) !== null ? { id: match.id } : {};
}

export function inviteTo(match: Match, token: string | undefined): Invite {
  if (token !== undefined) admit(match, token);
  const { spectators, clock, secret, position } = match;
  const { mode, difficulty, options } = position;
  const table = {
    mode,
    difficulty,
    options,
    spectators,
    clock: clock?.seconds ?? null,
    commitment: commitmentTo(secret),
  };
  return { ...table, host: stayers(match)[0]?.name ?? "", side: freeSide(match), ...idIfVisible(match, token) };
}

/** A duel is dealt as soon as both seats are taken. */
export function seatGuest(match: Match, guest: Newcomer, world: World): Match {
  const side = freeSide(match);
  if (!side) throw new Refused(409, "Every seat in this match is taken.", idIfVisible(match));
  const seated = seatPlayer(match, side, guest);
  return match.position.mode === "duel" ? advance(seated, null, world) : seated;
}

/** The host is the first player who has not left. */
export function requireHostOfLobby(match: Match, seat: number): void {
  if (statusOf(match) !== "lobby") throw new Refused(409, "The match has already begun.");
  if (match.seats[seat] !== stayers(match)[0]) throw new Refused(403, "Only the host can do that.");
}

export function startMission(match: Match, seat: number, world: World): Match {
  requireHostOfLobby(match, seat);
  if (stayers(match).length < COOP_FEWEST_PLAYERS)
    throw new Refused(409, "The mission needs a second player before it can start.");
  return advance(match, null, world);
}
