import type { MatchRecord } from "@hvt/rules";
import { assess, scoreOf, type Score } from "@hvt/solver";
import type { Pair } from "./play-series.ts";

/** The first score is of the first leg's Operator player. */
export function seriesScores(legs: Pair<MatchRecord>): Pair<Score> {
  const [one, two] = legs.map((leg) => assess(leg)?.sides);
  if (!one || !two) throw new Error("Only a finished series can be assessed.");
  return [scoreOf([one.operators, two.hvt]), scoreOf([one.hvt, two.operators])];
}
