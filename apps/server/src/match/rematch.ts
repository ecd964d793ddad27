import type { OfferEnding } from "@hvt/protocol";
import { otherSide, standingOf, stepsForSecondLeg } from "@hvt/rules";
import { Refused } from "../common/refused.ts";
import { DAY } from "../common/time.ts";
import { awayFrom, isAway } from "./away.ts";
import { createMatch, type Entrant, type MatchPlan } from "./create.ts";
import { mapSeats, playerAt, statusOf, stayers, withSeat, type Match, type Seat } from "./match.ts";
import { contestWinner, isBetweenLegs, secondLegDueAt } from "./series.ts";
import type { World } from "./world.ts";

/** A match's next state, and the rematch or second leg that is made in the same commit, if any. */
export interface Change {
  readonly match: Match;
  readonly rematch?: Match;
}

export function isOffering({ nextSeed }: Seat): boolean {
  return nextSeed !== null;
}

/** A bot always accepts. */
export function wantsRematch(seat: Seat): boolean {
  return isOffering(seat) || seat.bot !== null;
}

/** In co-op, nobody waits for a teammate who is away: that seat is dealt in, and its operators are anyone's. */
function isAgreed(match: Match, { uptime }: World): boolean {
  if (uptime >= secondLegDueAt(match)) return true;
  const agrees = (seat: Seat) => wantsRematch(seat) || (match.position.mode === "coop" && isAway(seat, uptime));
  return match.seats.some(isOffering) && stayers(match).every(agrees);
}

function entrantAgain(match: Match, seat: Seat): Entrant {
  return {
    ...seat,
    side: match.position.mode === "duel" ? otherSide(seat.side) : seat.side,
    wins: seat.wins + (seat.side === contestWinner(match) ? 1 : 0),
    tickets: isBetweenLegs(match) ? seat.tickets : [],
    seed: seat.nextSeed ?? "",
    awaySince: isOffering(seat) ? null : seat.awaySince,
  };
}

function seriesPlan(match: Match): Partial<MatchPlan> {
  const { seriesId: id, position, record } = match;
  if (!id) return {};
  if (!isBetweenLegs(match)) return { series: "new" };
  return { series: { id, firstLeg: standingOf(position) }, carried: stepsForSecondLeg(record), clockRuns: true };
}

/** Once everyone who is still there wants it, the rematch or the second leg is dealt and takes over the invite. */
export function rematchIfAgreed(match: Match, world: World): Change {
  const { next, nextSecret: secret, firstId, code, terms, clock, position: settings } = match;
  if (next || !secret || !isAgreed(match, world)) return { match };
  const entrants = stayers(match).map((seat) => entrantAgain(match, seat));
  const plan = { firstId, code, secret, terms, settings, deck: match.record.deck, clock: clock?.seconds, entrants };
  const rematch = createMatch({ ...plan, ...seriesPlan(match) }, world);
  return { match: { ...match, next: rematch.id, code: null }, rematch };
}

function endOffers(match: Match, offerEnding: OfferEnding, ends: (seat: Seat) => boolean): Match {
  if (match.next || isBetweenLegs(match)) return match;
  return mapSeats(match, (seat) => (isOffering(seat) && ends(seat) ? { ...seat, nextSeed: null, offerEnding } : seat));
}

/** The uptime at which this seat's offer lapses, unless its maker comes back. */
function lapsesAt({ terms }: Match, seat: Seat): number {
  return seat.offerStands && terms.daysPerMove
    ? (seat.awaySince ?? Infinity) + terms.daysPerMove * DAY
    : awayFrom(seat);
}

export function lapseOffers(match: Match, { uptime }: World): Match {
  return endOffers(match, "lapsed", (seat) => uptime >= lapsesAt(match, seat));
}

/** The uptime at which an offer lapses, a co-op team stops waiting for someone, or a second leg is dealt. */
export function offersChangeAt(match: Match): number {
  if (isBetweenLegs(match)) return secondLegDueAt(match);
  const offering = match.seats.filter(isOffering);
  if (match.next || offering.length === 0) return Infinity;
  const awaited = stayers(match).filter((seat) => !isOffering(seat));
  const allAwayAt = match.position.mode === "coop" ? Math.max(...awaited.map(awayFrom)) : Infinity;
  return Math.min(allAwayAt, ...offering.map((seat) => lapsesAt(match, seat)));
}

/** An offer keeps the seed that it was made with. Its maker counts as away until their room says otherwise. */
export function offerRematch(
  before: Match,
  seat: number,
  { seed, stands }: { seed: string; stands?: boolean },
  world: World,
): Change {
  const { partOf } = before.terms;
  if (partOf && !isBetweenLegs(before))
    throw new Refused(409, { kind: partOf.kind === "tournament" ? "table-has-no-rematch" : "run-has-no-rematch" });
  if (statusOf(before) !== "over") throw new Refused(409, { kind: "rematch-too-early" });
  const match = lapseOffers(before, world);
  if (match.next || isOffering(playerAt(match, seat))) return { match };
  const cleared = mapSeats(match, (each) => (each.offerEnding ? { ...each, offerEnding: null } : each));
  const offerStands = stands === true && match.terms.daysPerMove !== null;
  return rematchIfAgreed(withSeat(cleared, seat, { nextSeed: seed, offerStands, awaySince: world.uptime }), world);
}

/** Withdraws this player's own offer, or if they have made none, declines the others'. */
export function refuseRematch(match: Match, seat: number): Match {
  const player = playerAt(match, seat);
  if (isBetweenLegs(match)) throw new Refused(409, { kind: "second-leg-stands" });
  return isOffering(player)
    ? endOffers(match, "withdrawn", (each) => each === player)
    : endOffers(match, "declined", () => true);
}
