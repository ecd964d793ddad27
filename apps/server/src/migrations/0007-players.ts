import { sql } from "kysely";
import type { Migration } from "kysely/migration";

const PLAYER = "references players (id) on delete cascade";

const STATEMENTS = [
  `create table players (
    id text primary key, name text not null, handle text, likeness text unique, password_hash text,
    recovery_hash text, spent_recovery_hash text, banned integer not null default 0,
    created_at bigint not null, sweep_at bigint)`,
  "create index players_to_sweep on players (sweep_at) where sweep_at is not null",
  `create table sessions (
    id text primary key, hash text not null unique, player_id text not null ${PLAYER},
    device text not null, created_at bigint not null, seen_at bigint not null)`,
  "create index sessions_by_player on sessions (player_id)",
  `create table known_places (
    player_id text not null ${PLAYER}, hash text not null, seen_at bigint not null, primary key (player_id, hash))`,
  `create table blocks (
    player_id text not null ${PLAYER}, blocked_id text not null ${PLAYER}, created_at bigint not null,
    primary key (player_id, blocked_id))`,
  "create index blocks_by_blocked on blocks (blocked_id)",

  // No seat has had a player yet, and these two are written whenever one gets one.
  "alter table seats add column created_at bigint",
  "alter table seats add column unfinished integer",
  "drop index seats_by_player",
  "create index seats_by_player on seats (player_id, created_at, match_id) where player_id is not null",
  "create index seats_unfinished on seats (player_id, created_at, match_id) where player_id is not null and unfinished = 1",

  `alter table queue add column player_id text ${PLAYER}`,
  "alter table queue add column session_id text references sessions (id) on delete cascade",
  "alter table queue add column handle text",
  "create index queue_by_player on queue (player_id) where player_id is not null",
  "create index queue_by_session on queue (session_id) where session_id is not null",
];

export const players: Migration = {
  async up(db) {
    for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
  },
};
