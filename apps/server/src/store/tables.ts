import type { Status } from "../match/match.ts";

export interface MatchRow {
  id: string;
  revision: number;
  status: Status;
  code: string | null;
  secret: string;
  /** Milliseconds since 1970. */
  created_at: number;
  /** JSON: the record without its steps. */
  settings: string;
  /** JSON: the seats, and whatever else no query looks into. */
  details: string;
}

export interface StepRow {
  match_id: string;
  number: number;
  /** JSON. */
  step: string;
}

export interface Tables {
  matches: MatchRow;
  steps: StepRow;
}
