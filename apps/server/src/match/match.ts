import { redact, type MatchRecord, type Position, type Side, type Viewer } from "@hvt/rules";
import { Refused } from "../refused.ts";
import { hashToken } from "./keys.ts";

export interface Seat {
  readonly side: Side;
  readonly name: string;
  /** The SHA-256 of each token that holds this seat. */
  readonly tokens: readonly string[];
  /** Earlier matches won in this run of rematches. */
  readonly wins: number;
  readonly wantsRematch: boolean;
}

/** All that is stored of a match. Every change makes a new one. */
export interface Match {
  readonly id: string;
  /** Rises by one with each commit, so that a writer who has missed one is caught. */
  readonly revision: number;
  /** The invite. It moves on to the rematch. */
  readonly code: string | null;
  /** 32 bytes in hex, from which every chance step follows. */
  readonly secret: string;
  readonly createdAt: number;
  readonly spectators: boolean;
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

export function withSeat(match: Match, index: number, change: Partial<Seat>): Match {
  return { ...match, seats: match.seats.map((seat, each) => (each === index ? { ...seat, ...change } : seat)) };
}

export function recordFor({ record, seats }: Match, seat: number | null): MatchRecord {
  const viewer: Viewer = (seat === null ? undefined : seats[seat]?.side) ?? "spectator";
  return redact({ ...record, players: seats }, viewer);
}
