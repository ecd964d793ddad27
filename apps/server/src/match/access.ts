import type { SeatOwner } from "@hvt/protocol";
import { commitmentTo, redact, type MatchRecord } from "@hvt/rules";
import { hashToken } from "../common/hashes.ts";
import { Refused } from "../common/refused.ts";
import { diceKey, statusOf, type Match, type Seat } from "./match.ts";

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
  if (token !== undefined) throw new Refused(401, { kind: "wrong-token" });
  if (!match.terms.spectators) throw new Refused(403, { kind: "no-spectators" });
  return null;
}

/** The seat that a token holds, for what only a player may do. */
export function requireSeat(match: Match, token: string | undefined): number {
  const seat = findSeat(match, token);
  if (seat === null) throw new Refused(401, { kind: "players-only" });
  return seat;
}

/** False once the token that a connection came in with has been revoked. */
export function isStillHeld({ seats }: Match, seat: number, tokenHash: string | undefined): boolean {
  return tokenHash === undefined || seats[seat]?.tokens.includes(tokenHash) === true;
}

export function requireHeld(match: Match, { seat, tokenHash }: { seat: number; tokenHash?: string }): number {
  if (!isStillHeld(match, seat, tokenHash)) throw new Refused(401, { kind: "wrong-token" });
  return seat;
}

/** What this seat, a caster, or with `null` a spectator, may see. Every card that leaves the server comes out of here. */
export function recordFor(match: Match, seat: number | "caster" | null): MatchRecord {
  const { record, seats, terms, secret } = match;
  const viewer = (typeof seat === "number" ? seats[seat]?.side : seat) ?? "spectator";
  const proof = statusOf(match) === "over" ? { commitment: commitmentTo(secret), ...diceKey(match) } : undefined;
  const players = seats.map(({ side, name, bot }) => ({ side, name, bot: bot ?? undefined }));
  return redact({ ...record, players, pickedTeam: terms.pickedTeam !== null, proof }, viewer, match.position);
}

/** What anyone who sees the table may know of whose a seat is. */
export function ownerOf({ playerId, handle, rated }: Seat): Partial<SeatOwner> {
  return { ...(playerId && { player: playerId }), ...(handle && { handle }), ...(rated && { rated }) };
}
