import { deckFrom, type DeckFile, type MatchRecord } from "@hvt/rules";
import { sql } from "kysely";
import type { MatchRow } from "../matches/tables.ts";
import { queryBuilder } from "../store/query.ts";

// Every time is a date in milliseconds, every day is counted from 1970 in UTC, and every flag is 0 or 1.

export interface GauntletRow {
  id: string;
  /** `null` for a daily mission, and once the builder has deleted themselves. */
  builder_id: string | null;
  builder_name: string;
  /** Only a daily mission has one. */
  day: number | null;
  /** The published deck that it is set on, if any. */
  deck_id: string | null;
  /** JSON: a duel's record without its deck, as far as its set-up has come. */
  record: string;
  created_at: number;
  /** `null` until the cards are locked in. */
  closes_at: number | null;
}

export interface RunRow {
  match_id: string;
  gauntlet_id: string;
  player_id: string;
  name: string;
  /** That of its gauntlet. */
  day: number | null;
  on_board: number;
  started_at: number;
  /** The rest are `null` until the run's end has been recorded. */
  ended_at: number | null;
  /** JSON. */
  result: string | null;
  /** The board's order. In each, less is better. */
  by_accuracy: number | null;
  by_ladder: number | null;
}

interface PlayerRow {
  id: string;
  handle: string | null;
  banned: number;
  sweep_at: number | null;
}

export const db = queryBuilder<{ gauntlets: GauntletRow; runs: RunRow; players: PlayerRow; matches: MatchRow }>();

/** Select it beside `record`, for `recordIn`. */
export const deckColumn = sql<string | null>`(select file from decks where decks.id = deck_id)`.as("deck");

export function recordIn({ record, deck }: { record: string; deck: string | null }): MatchRecord {
  return { ...(JSON.parse(record) as MatchRecord), ...(deck && { deck: deckFrom(JSON.parse(deck) as DeckFile).file }) };
}

export function storedRecord(record: MatchRecord): string {
  return JSON.stringify({ ...record, deck: undefined });
}
