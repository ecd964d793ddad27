import { sql } from "kysely";
import type { Migration } from "kysely/migration";

const STATEMENTS = [
  // A gauntlet outlives its builder, and so does not refer to them.
  `create table gauntlets (
    id text primary key, builder_id text, builder_name text not null, day integer unique,
    record text not null, created_at bigint not null, closes_at bigint)`,
  "create index gauntlets_by_builder on gauntlets (builder_id, created_at, id) where builder_id is not null",
  "create index gauntlets_unset on gauntlets (created_at) where closes_at is null",

  // Likewise a run outlives its match.
  `create table runs (
    match_id text primary key, gauntlet_id text not null references gauntlets (id) on delete cascade,
    player_id text not null references players (id) on delete cascade, name text not null,
    day integer, on_board integer not null, started_at bigint not null, ended_at bigint, result text,
    by_accuracy double precision, by_ladder integer, unique (gauntlet_id, player_id))`,
  "create index runs_by_player on runs (player_id, day)",
  `create index runs_by_merit on runs (gauntlet_id, by_accuracy, by_ladder, ended_at, match_id, player_id, on_board)
    where on_board = 1 and ended_at is not null`,
  "create index players_banned on players (id) where banned = 1",
];

export const gauntlets: Migration = {
  async up(db) {
    for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
  },
};
