import { accuracyOf, type CostAndStake } from "./accuracy.ts";

/** A rating pools this many of a player's latest rated series. */
export const POOLED_SERIES = 20;
/** With fewer rated series than this, a rating is provisional. */
export const SETTLING_SERIES = 5;

export function ratingFor(accuracy: number): number {
  return Math.round(1000 + 1000 * accuracy);
}

/** Of a player's rated series, the oldest first. `null` until something has been at stake. */
export function ratingOf(series: readonly CostAndStake[]): number | null {
  const accuracy = accuracyOf(series.slice(-POOLED_SERIES));
  return accuracy === null ? null : ratingFor(accuracy);
}

export function isProvisional(ratedSeries: number): boolean {
  return ratedSeries < SETTLING_SERIES;
}
