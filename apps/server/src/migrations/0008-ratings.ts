import { sql } from "kysely";
import type { Migration } from "kysely/migration";

const STATEMENTS = [
  // A result outlives its match, and so does not refer to it.
  `create table results (
    contest_id text not null, seat integer not null,
    player_id text not null references players (id) on delete cascade,
    opponent_id text references players (id) on delete set null, opponent_bot integer,
    legs integer not null, listed integer not null, ended_at bigint not null, outcome text not null,
    luck double precision, play text, primary key (contest_id, seat))`,
  "create index results_by_player on results (player_id, ended_at, outcome, listed, opponent_id, opponent_bot, luck)",
  "create index results_rated on results (player_id, ended_at, contest_id, seat) where play is not null",
  "create index results_by_opponent on results (opponent_id) where opponent_id is not null",

  // They are the player's own columns, so that a place is counted in one narrow index of the players who can have one.
  "alter table players add column rating integer",
  "alter table players add column rated_series integer not null default 0",
  "alter table players add column played_at bigint",
  "alter table players add column rating_revision integer not null default 0",
  `create index players_ranked on players (rating desc, played_at desc)
    where handle is not null and banned = 0 and rating is not null and rated_series >= 5`,
];

export const ratings: Migration = {
  async up(db) {
    for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
  },
};
