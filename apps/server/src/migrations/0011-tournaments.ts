import { sql } from "kysely";
import type { Migration } from "kysely/migration";

const STATEMENTS = [
  // A tournament outlives its organiser, its players and its matches, and so refers to none of them.
  `create table tournaments (
    id text primary key, code text not null unique, organiser_id text, listed integer not null,
    finished integer not null, revision integer not null, created_at bigint not null, changed_at bigint not null,
    summary text not null, details text not null)`,
  "create index tournaments_by_organiser on tournaments (organiser_id)",
  "create index tournaments_listed on tournaments (finished, changed_at) where listed = 1",
  `create table tournament_entrants (
    tournament_id text not null references tournaments (id) on delete cascade, number integer not null,
    player_id text not null, details text not null, primary key (tournament_id, number))`,
  "create index tournament_entrants_by_player on tournament_entrants (player_id)",
  `create table tournament_rounds (
    tournament_id text not null references tournaments (id) on delete cascade, number integer not null,
    pairings text not null, primary key (tournament_id, number))`,
];

export const tournaments: Migration = {
  async up(db) {
    for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
  },
};
