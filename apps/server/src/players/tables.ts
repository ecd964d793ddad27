import type { MatchRow, SeatRow } from "../matches/tables.ts";
import { queryBuilder } from "../store/query.ts";

// Every time is a date in milliseconds, and every flag is 0 or 1.

export interface PlayerRow {
  id: string;
  name: string;
  /** These four are `null` for a guest. */
  handle: string | null;
  /** What the handle looks like: see `likenessOf`. No two players share one. */
  likeness: string | null;
  password_hash: string | null;
  recovery_hash: string | null;
  /** The code that was used last, so that it can be named as used. */
  spent_recovery_hash: string | null;
  banned: number;
  created_at: number;
  /** When to look whether this guest has played; `null` once they are known to stay. */
  sweep_at: number | null;
}

export interface SessionRow {
  /** Not a secret. It names the device in the player's list, and in the seats that it holds. */
  id: string;
  /** The SHA-256 of the cookie. */
  hash: string;
  player_id: string;
  /** The browser's `User-Agent`. */
  device: string;
  created_at: number;
  seen_at: number;
}

/** A browser or a network from which the player has signed in. */
export interface PlaceRow {
  player_id: string;
  hash: string;
  seen_at: number;
}

export interface BlockRow {
  player_id: string;
  blocked_id: string;
  created_at: number;
}

/** The matches' tables are only ever read here. */
export const db = queryBuilder<{
  players: PlayerRow;
  sessions: SessionRow;
  known_places: PlaceRow;
  blocks: BlockRow;
  seats: SeatRow;
  matches: MatchRow;
}>();
