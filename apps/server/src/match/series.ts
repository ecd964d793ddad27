import { BETWEEN_LEGS_SECONDS, type SeriesPlace } from "@hvt/protocol";
import { isForfeit, seriesResultAt, type Leg, type Side } from "@hvt/rules";
import { SECOND } from "../common/time.ts";
import { statusOf, winningSide, type Match } from "./match.ts";

/** `null` for a single match. */
export function legOf({ id, seriesId }: Match): Leg | null {
  if (seriesId === null) return null;
  return seriesId === id ? 1 : 2;
}

export function placeInSeries(match: Match): { series?: SeriesPlace } {
  const leg = legOf(match);
  return match.seriesId && leg ? { series: { id: match.seriesId, leg } } : {};
}

/** It is a first leg that was played to its end, so that its `next` is, or will be, the second. */
export function isBetweenLegs(match: Match): boolean {
  return legOf(match) === 1 && statusOf(match) === "over" && !isForfeit(match.position);
}

/** There is still something to play in this very match, or its second leg has yet to be dealt. */
export function isUnfinished(match: Match): boolean {
  return statusOf(match) !== "over" || (isBetweenLegs(match) && !match.next);
}

/** The uptime at which the second leg is dealt without being asked for, or `Infinity`. */
export function secondLegDueAt(match: Match): number {
  return isBetweenLegs(match) && !match.next ? match.turnStartsAt + BETWEEN_LEGS_SECONDS * SECOND : Infinity;
}

/** The side that has won this single match, or the series that it ends. */
export function contestWinner(match: Match): Side | null {
  if (!match.seriesId || match.record.void) return winningSide(match);
  return seriesResultAt(match.position)?.winner ?? null;
}
