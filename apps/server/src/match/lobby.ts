import { randomInt } from "node:crypto";
import { seatName, type CreateOrder, type Invite } from "@hvt/protocol";
import { optionsInForce, otherSide, pick, RECORD_FORMAT, SIDES, startingPosition, type Side } from "@hvt/rules";
import { Refused } from "../refused.ts";
import type { Chance } from "./chance.ts";
import { hashToken, newCode, newId, newSecret } from "./keys.ts";
import { findSeat, statusOf, type Match, type Seat } from "./match.ts";
import { runChance } from "./play.ts";

export const LOBBY_DAYS = 7;
export const LOBBY_LIFETIME_MS = LOBBY_DAYS * 24 * 60 * 60 * 1000;

function newSeat(side: Side, typedName: string, token: string, others: readonly Seat[]): Seat {
  const name = seatName(
    typedName,
    others.map((seat) => seat.name),
  );
  return { side, name, tokens: [hashToken(token)], wins: 0, wantsRematch: false };
}

export function openLobby(order: CreateOrder, token: string, now: number): Match & { code: string } {
  const { mode, difficulty, spectators } = order;
  const side = order.side === "random" ? pick(SIDES, randomInt) : order.side;
  return {
    id: newId(),
    revision: 0,
    code: newCode(),
    secret: newSecret(),
    createdAt: now,
    spectators,
    seats: [newSeat(side, order.name, token, [])],
    next: null,
    record: { format: RECORD_FORMAT, mode, difficulty, options: optionsInForce(order), steps: [] },
    position: startingPosition(order),
  };
}

export function hasExpired(match: Match, now: number): boolean {
  return statusOf(match) === "lobby" && now - match.createdAt > LOBBY_LIFETIME_MS;
}

function freeSide(match: Match): Side | null {
  const [host] = match.seats;
  return host && statusOf(match) === "lobby" ? otherSide(host.side) : null;
}

function idIfVisible(match: Match, token?: string): { id?: string } {
  return match.spectators || findSeat(match, token) !== null ? { id: match.id } : {};
}

export function inviteTo(match: Match, token: string | undefined): Invite {
  const { mode, difficulty, options } = match.position;
  const host = match.seats[0]?.name ?? "";
  return {
    mode,
    difficulty,
    options,
    host,
    spectators: match.spectators,
    side: freeSide(match),
    ...idIfVisible(match, token),
  };
}

/** A duel is dealt as soon as both seats are taken. */
export function seatGuest(match: Match, name: string, token: string, chance: Chance): Match {
  const side = freeSide(match);
  if (!side) throw new Refused(409, "Every seat in this match is taken.", idIfVisible(match));
  return runChance({ ...match, seats: [...match.seats, newSeat(side, name, token, match.seats)] }, chance);
}
