import type { MatchRecord } from "@hvt/rules";
import type { ListedMatch } from "./answers.ts";
import type { SeriesPlace } from "./extras.ts";

export interface FinishedMatch extends Omit<ListedMatch, "watching"> {
  readonly endedAt: number;
}

export interface FinishedListing {
  /** The last to end comes first. */
  readonly matches: readonly FinishedMatch[];
}

/** The leg that a series of an event has come to. */
export interface WallTable {
  readonly id: string;
  readonly series: SeriesPlace;
  /** As a spectator sees it. */
  readonly record: MatchRecord;
}

export interface WallAnswer {
  /** Without those that the asker already has. */
  readonly tables: readonly WallTable[];
  /** The id of the tables' deck. It may be large, so the server leaves it out of their records. */
  readonly deck?: string;
}

/** Names a table as it stands, briefly enough for a whole round to fit in one address. */
export function wallStamp({ id, record }: WallTable): string {
  return `${id.slice(0, 8)}.${record.steps.length}`;
}
