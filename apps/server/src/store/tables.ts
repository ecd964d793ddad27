import type { Side } from "@hvt/rules";
import type { Status } from "../match/match.ts";

// Every time is in milliseconds since 1970, and every flag is 0 or 1.

export interface MatchRow {
  id: string;
  revision: number;
  status: Status;
  code: string | null;
  secret: string;
  listed: number;
  exhibition: number;
  created_at: number;
  moved_at: number;
  /** JSON: the record without its steps. */
  settings: string;
  /** JSON: the seats, the clock, and whatever else no query looks into. */
  details: string;
}

export interface StepRow {
  match_id: string;
  number: number;
  /** JSON. */
  step: string;
}

export interface CommitmentRow {
  commitment: string;
  secret: string;
  expires_at: number;
}

export interface QueueRow {
  token_hash: string;
  browser: string;
  name: string;
  side: Side | "random";
  commitment: string;
  secret: string;
  seed: string;
  created_at: number;
  seen_at: number;
  match_id: string | null;
  seat: number | null;
}

export interface Tables {
  matches: MatchRow;
  steps: StepRow;
  commitments: CommitmentRow;
  queue: QueueRow;
}
