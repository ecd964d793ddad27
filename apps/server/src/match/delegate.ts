import { isDelegable } from "@hvt/protocol";
import { Refused } from "../common/refused.ts";
import { playerAt, sideToMove, statusOf, withSeat, type Match, type Seat } from "./match.ts";

/** The pending decision is one that this seat's player has left to the bot. */
export function isDelegatedNow({ position }: Match, seat: Seat): boolean {
  return seat.delegates && isDelegable(position);
}

/** The match waits for the person in this seat. */
export function isAwaitedNow(match: Match, seat: Seat | undefined): boolean {
  return seat?.side === sideToMove(match) && !seat.bot && !seat.left && !isDelegatedNow(match, seat);
}

export function delegate(match: Match, index: number, delegates: boolean): Match {
  const seat = playerAt(match, index);
  if (seat.side !== "hvt") throw new Refused(403, { kind: "delegate-not-hvt" });
  if (seat.delegates === delegates) return match;
  if (match.terms.rated) throw new Refused(409, { kind: "delegate-in-rated" });
  if (statusOf(match) === "over") throw new Refused(409, { kind: "match-over" });
  return withSeat(match, index, { delegates });
}
