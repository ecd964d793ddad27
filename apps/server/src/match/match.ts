import {
  commitmentTo,
  redact,
  type DiceKey,
  type MatchRecord,
  type OperatorId,
  type Position,
  type Side,
  type Viewer,
} from "@hvt/rules";
import type { Strength } from "@hvt/solver";
import { Refused } from "../refused.ts";
import { hashToken } from "./keys.ts";

export interface Seat {
  readonly side: Side;
  readonly name: string;
  /** A bot's seat has a strength and no tokens. */
  readonly bot?: Strength;
  /** The SHA-256 of each token that holds this seat, one a device. */
  readonly tokens: readonly string[];
  /** An unused ticket for another device. */
  readonly ticket?: { readonly hash: string; readonly expires: number };
  /** This player's part in the dice; empty if they sent none. */
  readonly seed: string;
  /** Earlier matches won in this run of rematches. */
  readonly wins: number;
  /** The seed that they asked for a rematch with, or `null` until they ask. */
  readonly nextSeed: string | null;
  readonly acceptsText: boolean;
  /** In co-op, the operators that this seat owns, and whether its player has left. */
  readonly operators: readonly OperatorId[];
  readonly left: boolean;
}

export interface Clock {
  readonly seconds: number;
  /** Each side's milliseconds, as of the last commit. */
  readonly left: Readonly<Record<Side, number>>;
  /** When the side to move runs out; `null` while no clock runs. */
  readonly deadline: number | null;
}

/** All that is stored of a match. Every change makes a new one. */
export interface Match {
  readonly id: string;
  /** Rises by one with each commit, so that a writer who has missed one is caught. */
  readonly revision: number;
  /** The invite. It moves on to the rematch. */
  readonly code: string | null;
  /** 32 bytes in hex. With the seeds, it decides every chance step. */
  readonly secret: string;
  /** Made when the match ends, for its rematch. */
  readonly nextSecret: string | null;
  readonly createdAt: number;
  readonly movedAt: number;
  readonly spectators: boolean;
  readonly listed: boolean;
  /** Paired by quick match. */
  readonly strangers: boolean;
  readonly pickedTeam: readonly OperatorId[] | null;
  readonly clock: Clock | null;
  readonly seats: readonly Seat[];
  readonly next: string | null;
  /** The full record, hidden cards and all. It leaves the server only through `recordFor`. */
  readonly record: MatchRecord;
  /** The fold of `record`. */
  readonly position: Position;
}

export type Status = "lobby" | "playing" | "over";

export function statusOf({ record, position }: Match): Status {
  if (record.steps.length === 0) return "lobby";
  return position.phase.kind === "over" ? "over" : "playing";
}

export function isExhibition({ seats }: Match): boolean {
  return seats.every(({ bot }) => bot);
}

export function diceKey({ secret, seats }: Match): DiceKey {
  return { secret, seeds: seats.map(({ seed }) => seed) };
}

export function findSeat(match: Match, token: string | undefined): number | null {
  if (token === undefined) return null;
  const hash = hashToken(token);
  const index = match.seats.findIndex(({ tokens }) => tokens.includes(hash));
  return index < 0 ? null : index;
}

/** The seat that a token holds, or `null` for a spectator. Refuses a wrong token, and a spectator of a closed match. */
export function admit(match: Match, token: string | undefined): number | null {
  const seat = findSeat(match, token);
  if (seat !== null) return seat;
  if (token !== undefined) throw new Refused(401, "That token holds no seat in this match.");
  if (!match.spectators) throw new Refused(403, "This match is closed to spectators.");
  return null;
}

/** The seat that a token holds, for what only a player may do. */
export function requireSeat(match: Match, token: string | undefined): number {
  const seat = findSeat(match, token);
  if (seat === null) throw new Refused(401, "Only a player of this match can do that.");
  return seat;
}

/** The seat at this index, as long as its player is still in the match. */
export function playerAt(match: Match, index: number): Seat {
  const seat = match.seats[index];
  if (!seat || seat.left) throw new Refused(403, "You have left this mission.");
  return seat;
}

export function withSeat(match: Match, index: number, change: Partial<Seat>): Match {
  return { ...match, seats: match.seats.map((seat, each) => (each === index ? { ...seat, ...change } : seat)) };
}

export function recordFor(match: Match, seat: number | null): MatchRecord {
  const { record, seats, pickedTeam, secret } = match;
  const viewer: Viewer = (seat === null ? undefined : seats[seat]?.side) ?? "spectator";
  const proof = statusOf(match) === "over" ? { commitment: commitmentTo(secret), ...diceKey(match) } : undefined;
  return redact({ ...record, players: seats, pickedTeam: pickedTeam !== null, proof }, viewer, match.position);
}
