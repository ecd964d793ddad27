import type { OfferEnding } from "@hvt/protocol";
import { otherSide } from "@hvt/rules";
import { Refused } from "../common/refused.ts";
import { awayFrom, isAway } from "./away.ts";
import { createMatch, type Entrant } from "./create.ts";
import { mapSeats, playerAt, statusOf, stayers, winningSide, withSeat, type Match, type Seat } from "./match.ts";
import type { World } from "./world.ts";

/** A match's next state, and the rematch that is made in the same commit, if any. */
export interface Change {
  readonly match: Match;
  readonly rematch?: Match;
}

function isOffering({ nextSeed }: Seat): boolean {
  return nextSeed !== null;
}

/** A bot always accepts. */
export function wantsRematch(seat: Seat): boolean {
  return isOffering(seat) || seat.bot !== null;
}

/** In co-op, nobody waits for a teammate who is away: that seat is dealt in, and its operators are anyone's. */
function isAgreed(match: Match, { uptime }: World): boolean {
  const agrees = (seat: Seat) => wantsRematch(seat) || (match.position.mode === "coop" && isAway(seat, uptime));
  return match.seats.some(isOffering) && stayers(match).every(agrees);
}

function entrantAgain(match: Match, seat: Seat): Entrant {
  return {
    ...seat,
    side: match.position.mode === "duel" ? otherSide(seat.side) : seat.side,
    wins: seat.wins + (seat.side === winningSide(match) ? 1 : 0),
    seed: seat.nextSeed ?? "",
    awaySince: isOffering(seat) ? null : seat.awaySince,
  };
}

/** Once everyone who is still there wants it, the rematch is dealt and takes over the invite. */
export function rematchIfAgreed(match: Match, world: World): Change {
  const { next, nextSecret: secret, firstId, code, terms, clock, position: settings } = match;
  if (next || !secret || !isAgreed(match, world)) return { match };
  const entrants = stayers(match).map((seat) => entrantAgain(match, seat));
  const rematch = createMatch({ firstId, code, secret, terms, settings, clock: clock?.seconds, entrants }, world);
  return { match: { ...match, next: rematch.id, code: null }, rematch };
}

function endOffers(match: Match, offerEnding: OfferEnding, ends: (seat: Seat) => boolean): Match {
  if (match.next) return match;
  return mapSeats(match, (seat) => (isOffering(seat) && ends(seat) ? { ...seat, nextSeed: null, offerEnding } : seat));
}

export function lapseOffers(match: Match, { uptime }: World): Match {
  return endOffers(match, "lapsed", (seat) => isAway(seat, uptime));
}

/** The uptime at which an offer lapses, or at which a co-op team stops waiting for someone. */
export function offersChangeAt(match: Match): number {
  const offering = match.seats.filter(isOffering);
  if (match.next || offering.length === 0) return Infinity;
  const awaited = stayers(match).filter((seat) => !isOffering(seat));
  const allAwayAt = match.position.mode === "coop" ? Math.max(...awaited.map(awayFrom)) : Infinity;
  return Math.min(allAwayAt, ...offering.map(awayFrom));
}

/** An offer keeps the seed that it was made with. Its maker counts as away until their room says otherwise. */
export function offerRematch(before: Match, seat: number, seed: string, world: World): Change {
  if (statusOf(before) !== "over") throw new Refused(409, { kind: "rematch-too-early" });
  const match = lapseOffers(before, world);
  if (match.next || isOffering(playerAt(match, seat))) return { match };
  const cleared = mapSeats(match, (each) => (each.offerEnding ? { ...each, offerEnding: null } : each));
  return rematchIfAgreed(withSeat(cleared, seat, { nextSeed: seed, awaySince: world.uptime }), world);
}

/** Withdraws this player's own offer, or if they have made none, declines the others'. */
export function refuseRematch(match: Match, seat: number): Match {
  const player = playerAt(match, seat);
  return isOffering(player)
    ? endOffers(match, "withdrawn", (each) => each === player)
    : endOffers(match, "declined", () => true);
}
