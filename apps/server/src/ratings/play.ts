import type { AccuracyBySide, Lapse, RatingChange, Weakness } from "@hvt/protocol";
import { SIDES, type Side } from "@hvt/rules";
import { accuracyOf, scoreOf, type Assessment, type CostAndStake } from "@hvt/solver";
import { POOLED_SERIES, ratingOf } from "@hvt/solver/rating";

/** How one player chose in one series. */
export interface Play {
  readonly sides: Readonly<Record<Side, CostAndStake>>;
  /** The costliest first. */
  readonly lapses: readonly Lapse[];
}

/** A leg's assessment, and the side that the player had in it. */
interface PlayedLeg extends Assessment {
  readonly side: Side;
}

export function playIn(legs: readonly PlayedLeg[]): Play {
  const onSide = (side: Side): CostAndStake => {
    const { cost = 0, stake = 0 } = legs.find((leg) => leg.side === side)?.sides[side] ?? {};
    return { cost, stake };
  };
  const lapses = legs.flatMap((leg, index) =>
    leg.decisions
      .filter(({ side, cost }) => side === leg.side && cost > 0)
      .map(({ step, side, kind, cost }): Lapse => ({ leg: index === 0 ? 1 : 2, step, side, kind, cost })),
  );
  return { sides: { operators: onSide("operators"), hvt: onSide("hvt") }, lapses: lapses.sort(costliestFirst) };
}

export function luckIn(legs: readonly PlayedLeg[]): number {
  return legs.reduce((sum, { side, luck }) => sum + (side === "operators" ? luck : -luck), 0);
}

function costliestFirst(one: { cost: number }, other: { cost: number }): number {
  return other.cost - one.cost;
}

export function scoreIn({ sides }: Play) {
  return scoreOf(SIDES.map((side) => sides[side]));
}

export function accuracyBySide(plays: readonly Play[]): AccuracyBySide {
  const on = (side: Side) => accuracyOf(plays.map(({ sides }) => sides[side]));
  return { operators: on("operators"), hvt: on("hvt") };
}

/** What a series did to the rating that these earlier ones, the oldest first, had made. */
export function changeBy(play: Play, earlier: readonly Play[]): RatingChange {
  const [scores, score] = [earlier.map(scoreIn), scoreIn(play)];
  return {
    before: ratingOf(scores),
    after: ratingOf([...scores, score]),
    pooled: Math.min(POOLED_SERIES, scores.length + 1),
    displaced: scores.at(-POOLED_SERIES)?.accuracy ?? null,
    accuracy: score.accuracy,
    sides: accuracyBySide([play]),
    lapses: play.lapses,
  };
}

/** The kind of decision that has cost most. An example comes only from a series whose `id` is given. */
export function weaknessIn(series: readonly { play: Play; id: string | null }[]): Weakness | null {
  const all = series.flatMap(({ play, id }) => play.lapses.map((lapse) => ({ ...lapse, series: id })));
  const costOf = (lapses: readonly Lapse[]) => lapses.reduce((sum, { cost }) => sum + cost, 0);
  const [worst] = [...Map.groupBy(all, ({ kind }) => kind)]
    .map(([kind, lapses]) => ({ kind, lapses, cost: costOf(lapses) }))
    .sort(costliestFirst);
  if (!worst) return null;
  const [example = null] = worst.lapses
    .flatMap(({ series, ...lapse }) => (series ? { ...lapse, series } : []))
    .sort(costliestFirst);
  return { kind: worst.kind, share: worst.cost / costOf(all), count: worst.lapses.length, example };
}
