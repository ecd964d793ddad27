import type { CasterState } from "@hvt/protocol";
import { Refused } from "../common/refused.ts";
import { playerAt, statusOf, withSeat, type CasterLink, type Match } from "./match.ts";

function hvtSeat({ seats }: Match): number {
  return seats.findIndex(({ side }) => side === "hvt");
}

/** A link lasts only as long as the token that made it, so signing that device out ends it too. */
function linkOf(match: Match): CasterLink | null {
  const seat = match.seats[hvtSeat(match)];
  return seat?.caster && seat.tokens.includes(seat.caster.maker) ? seat.caster : null;
}

/** What everyone at the table is told. Once the match is over, a caster sees no more than they do. */
export function casterStateOf(match: Match): CasterState | null {
  const link = linkOf(match);
  if (!link || statusOf(match) === "over") return null;
  return link.holder === null ? "offered" : "taken";
}

export function isCaster(match: Match, tokenHash: string): boolean {
  return linkOf(match)?.holder === tokenHash;
}

function requireHvt(match: Match, seat: number): void {
  if (playerAt(match, seat).side !== "hvt") throw new Refused(403, { kind: "caster-not-hvt" });
}

/** A new link ends the one before it. The same ticket again is a retry, and changes nothing. */
export function inviteCaster(match: Match, seat: number, { ticket, maker }: Omit<CasterLink, "holder">): Match {
  requireHvt(match, seat);
  if (match.terms.rated) throw new Refused(409, { kind: "caster-in-rated" });
  if (!match.terms.spectators) throw new Refused(409, { kind: "caster-needs-spectators" });
  if (statusOf(match) === "over") throw new Refused(409, { kind: "caster-too-late" });
  return linkOf(match)?.ticket === ticket ? match : withSeat(match, seat, { caster: { ticket, maker, holder: null } });
}

export function revokeCaster(match: Match, seat: number): Match {
  requireHvt(match, seat);
  return playerAt(match, seat).caster ? withSeat(match, seat, { caster: undefined }) : match;
}

/** The first browser to bring the ticket keeps the link. */
export function admitCaster(match: Match, ticketHash: string, tokenHash: string): Match {
  const link = linkOf(match);
  if (link?.ticket !== ticketHash) throw new Refused(404, { kind: "caster-link-dead" });
  if (link.holder === tokenHash) return match;
  if (link.holder !== null) throw new Refused(409, { kind: "caster-link-taken" });
  return withSeat(match, hvtSeat(match), { caster: { ...link, holder: tokenHash } });
}
