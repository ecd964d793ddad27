import type { Side } from "@hvt/rules";
import type { Strength } from "@hvt/solver";
import type { Status } from "../match/match.ts";
import { queryBuilder } from "../store/query.ts";

// Every time is in milliseconds, and every flag is 0 or 1.

export interface MatchRow {
  id: string;
  revision: number;
  status: Status;
  first_id: string;
  /** The id of the first leg, in both legs of a series. */
  series_id: string | null;
  next_id: string | null;
  code: string | null;
  secret: string;
  listed: number;
  exhibition: number;
  created_at: number;
  moved_at: number;
  /** In uptime: no later than the match's next deadline. */
  due_at: number | null;
  /** These three are set when the match ends. */
  winner: Side | null;
  void: number;
  commitment: string | null;
  /** The published deck that it is played on, if any. */
  deck_id: string | null;
  /** JSON: the record without its steps and its deck. */
  settings: string;
  /** JSON: the clock, and whatever else no query looks into. */
  details: string;
}

export interface SeatRow {
  match_id: string;
  number: number;
  side: Side;
  name: string;
  bot: Strength | null;
  player_id: string | null;
  /** These two are the match's, so that an index can find a player's matches. They are true only of a player's seat. */
  created_at: number;
  unfinished: number;
  /** JSON: whatever no query looks into. */
  details: string;
}

export interface StepRow {
  match_id: string;
  number: number;
  /** JSON. */
  step: string;
  made_at: number;
}

export interface CommitmentRow {
  commitment: string;
  secret: string;
  expires_at: number;
}

export const db = queryBuilder<{ matches: MatchRow; seats: SeatRow; steps: StepRow; commitments: CommitmentRow }>();
