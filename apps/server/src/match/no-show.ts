import { startClock } from "./clock.ts";
import { mapSeats, statusOf, type Match, type Seat } from "./match.ts";
import { advance } from "./play.ts";
import { rematchIfAgreed, type Change } from "./rematch.ts";
import { isBetweenLegs, legOf } from "./series.ts";
import type { World } from "./world.ts";

/** Only the first leg of a table with a time to come by waits for anyone. */
function expectsPlayers(match: Match): boolean {
  return match.terms.comeBy !== undefined && legOf(match) === 1 && statusOf(match) === "playing";
}

/** At such a table, a seat counts as away until its player first connects, and never again while the leg lasts. */
export function hasCome({ awaySince }: Seat): boolean {
  return awaySince === null;
}

export function noteArrivals(match: Match, connected: readonly number[]): Match {
  if (!expectsPlayers(match)) return match;
  return mapSeats(match, (seat, index) =>
    connected.includes(index) && !hasCome(seat) ? { ...seat, awaySince: null } : seat,
  );
}

/** The uptime at which the table stops waiting for its players to meet, or `Infinity`. */
export function waitEndsAt(match: Match): number {
  const isWaiting = expectsPlayers(match) && (match.clock?.running === false || !match.seats.every(hasCome));
  return (isWaiting ? match.terms.comeBy : undefined) ?? Infinity;
}

function forfeit(match: Match, { side }: Pick<Seat, "side">, world: World): Match {
  return advance(match, [{ type: "forfeit", side, reason: "timeout" }], world);
}

const voided = (match: Match): Match => ({ ...match, record: { ...match.record, void: true } });

/** Whoever has not come loses, and it is void if neither has. If both have looked in, the clock starts without them. */
export function endWait(match: Match, world: World): Match {
  const [absent, alsoAbsent] = match.seats.filter((seat) => !hasCome(seat));
  if (!absent) return startClock(match, world);
  return alsoAbsent ? voided(forfeit(match, absent, world)) : forfeit(match, absent, world);
}

/** Calls a leg off because its result has been settled elsewhere. Between the legs, it deals the second, to be called off in turn. */
export function closeTable(match: Match, loser: number, world: World): Change {
  if (isBetweenLegs(match) && !match.next) {
    const agreed = mapSeats(match, (seat) => ({ ...seat, nextSeed: seat.nextSeed ?? "" }));
    return rematchIfAgreed(agreed, world);
  }
  const seat = match.seats[loser];
  return { match: seat && statusOf(match) === "playing" ? voided(forfeit(match, seat, world)) : match };
}
