import type { SeriesPlace } from "@hvt/protocol";
import { isCalledOff, seriesResultAt, winnerOf, type MatchRecord, type Side } from "@hvt/rules";
import type { FoldedMatch } from "./record.ts";

/** It is a first leg that nobody has forfeited, so what comes after it is the second leg and not a rematch. */
export function leadsToSecondLeg({ series, record }: { series?: SeriesPlace | null; record: MatchRecord }): boolean {
  return series?.leg === 1 && record.steps.at(-1)?.type !== "forfeit";
}

/** The side that has won this single match, or the series that it ends. */
export function contestWinner({ record, position }: FoldedMatch, series?: SeriesPlace | null): Side | null {
  if (isCalledOff(record)) return null;
  return series ? (seriesResultAt(position)?.winner ?? null) : winnerOf(position);
}
