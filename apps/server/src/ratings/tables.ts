import type { ContestOutcome } from "@hvt/protocol";
import type { Strength } from "@hvt/solver";
import type { MatchRow, SeatRow } from "../matches/tables.ts";
import { queryBuilder } from "../store/query.ts";

// Every time is a date in milliseconds, and every flag is 0 or 1.

/** One player's part in a finished duel or series. It stays when the match is deleted. */
export interface ResultRow {
  /** The id of the single match, or of the series. */
  contest_id: string;
  seat: number;
  player_id: string;
  opponent_id: string | null;
  opponent_bot: Strength | null;
  legs: 1 | 2;
  /** Anyone may see it. */
  listed: number;
  ended_at: number;
  outcome: ContestOutcome;
  /** These two are `null` unless it counts towards the player's rating. `play` is a `Play`, as JSON. */
  luck: number | null;
  play: string | null;
}

/** The columns of `players` that matter here. The last four follow from the results. */
export interface RatedPlayer {
  id: string;
  name: string;
  handle: string | null;
  likeness: string | null;
  banned: number;
  created_at: number;
  sweep_at: number | null;
  rating: number | null;
  rated_series: number;
  played_at: number | null;
  /** Rises with each write of the three above, so that a writer who has missed a result is caught. */
  rating_revision: number;
}

/** The matches' tables are only ever read here. */
export const db = queryBuilder<{ results: ResultRow; players: RatedPlayer; seats: SeatRow; matches: MatchRow }>();
