import { sql } from "kysely";
import type { Migration } from "kysely/migration";

const STATEMENTS = [
  "create table push_keys (id integer primary key, public_key text not null, private_key text not null)",
  `create table push_subscriptions (
    session_id text primary key references sessions (id) on delete cascade,
    endpoint text not null, p256dh text not null, auth text not null, contact text not null,
    language text not null, created_at bigint not null, paused_until bigint not null default 0,
    last_path text, last_sent_at bigint not null default 0)`,
  "create index push_subscriptions_by_endpoint on push_subscriptions (endpoint)",
];

export const push: Migration = {
  async up(db) {
    for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
  },
};
