import type { Client } from "@colyseus/core";
import type { MatchState } from "@hvt/protocol";
import { Refused } from "../common/refused.ts";
import { isStillHeld } from "../match/access.ts";
import type { Match } from "../match/match.ts";
import type { Pass } from "../rooms/rooms.ts";

/** One connection to a room. */
export type Visitor = Client<{ auth: Pass }>;

/** A match's room, as the handlers of its requests see it. */
export interface Table {
  /** As last committed. */
  readonly match: Match;
  readonly state: MatchState;
  readonly clients: readonly Visitor[];
  /** Sends what has changed in `state`. */
  show(): void;
  /** A connection is taken to be looking at the table until it says otherwise. */
  noteLooking(visitor: Visitor, isLooking: boolean): void;
}

/** `null` for a spectator. */
export function seatOf({ auth }: Visitor): number | null {
  return auth?.seat ?? null;
}

/** The token that it came in with has been revoked. */
export function hasLostSeat(match: Match, visitor: Visitor): boolean {
  const seat = seatOf(visitor);
  return seat !== null && !isStillHeld(match, seat, visitor.auth?.tokenHash);
}

export function requirePlayer(visitor: Visitor): number {
  const seat = seatOf(visitor);
  if (seat === null) throw new Refused(403, { kind: "spectator-cannot-act" });
  return seat;
}
