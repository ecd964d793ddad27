import type { Side } from "@hvt/rules";
import { sql } from "kysely";
import { prepared, queryBuilder } from "../store/query.ts";

/** Someone who is waiting for a quick match, or for a day someone who was. Times are dates. */
export interface Waiter {
  token_hash: string;
  browser: string;
  name: string;
  side: Side | "random";
  legs: 1 | 2;
  /** These three are `null` without a cookie. The row goes when the player or the session does. */
  player_id: string | null;
  session_id: string | null;
  handle: string | null;
  commitment: string;
  secret: string;
  seed: string;
  created_at: number;
  /** When their latest poll ends; 0 if they have made none, or have hung up. */
  seen_at: number;
  /** The commitment that they were last offered. */
  offer: string | null;
  /** Until then they are one end of an offer, and are offered to nobody else. */
  reserved_until: number;
  match_id: string | null;
  seat: number | null;
}

/** The ids of the players whom this waiter has blocked, joined by commas. */
export interface Shunning {
  shuns: string | null;
}

type Key = Pick<Waiter, "token_hash">;
export type NewWaiter = Omit<Waiter, "seen_at" | "offer" | "reserved_until" | "match_id" | "seat">;

/** Old rows are dropped so many at a time. */
export const DROPPED_AT_A_TIME = 200;

const db = queryBuilder<{ queue: Waiter }>();

const shuns = sql<
  string | null
>`(select string_agg(blocked_id, ',') from blocks where blocks.player_id = queue.player_id)`.as("shuns");
const rating = sql<number | null>`(select rating from players where players.id = queue.player_id)`.as("rating");
const stillWaiting = (token_hash: string) =>
  db.updateTable("queue").where("token_hash", "=", token_hash).where("match_id", "is", null);
const old = (before: number) =>
  db.selectFrom("queue").select("token_hash").where("created_at", "<", before).limit(DROPPED_AT_A_TIME);

// Until its first poll, a waiter may never have received its token, and so is not yet there to be paired.
export const insert = prepared(
  ({
    token_hash,
    browser,
    name,
    side,
    legs,
    player_id,
    session_id,
    handle,
    commitment,
    secret,
    seed,
    created_at,
  }: NewWaiter) =>
    db
      .insertInto("queue")
      .values({
        token_hash,
        browser,
        name,
        side,
        legs,
        player_id,
        session_id,
        handle,
        commitment,
        secret,
        seed,
        created_at,
        seen_at: 0,
        reserved_until: 0,
      })
      .onConflict((conflict) => conflict.doNothing()),
);
export const byToken = prepared(({ token_hash }: Key) =>
  db.selectFrom("queue").selectAll().select(shuns).where("token_hash", "=", token_hash),
);
export const byCommitment = prepared(({ commitment }: Pick<Waiter, "commitment">) =>
  db.selectFrom("queue").selectAll().select(shuns).where("commitment", "=", commitment),
);
export const present = prepared(({ since }: { since: number }) =>
  db
    .selectFrom("queue")
    .select(["token_hash", "browser", "side", "legs", "commitment", "created_at", "offer", "reserved_until"])
    .select(["player_id", shuns, rating])
    .where("match_id", "is", null)
    .where("seen_at", ">", since)
    .orderBy("created_at")
    .orderBy("token_hash"),
);
export const see = prepared(({ token_hash, seen_at }: Key & Pick<Waiter, "seen_at">) =>
  stillWaiting(token_hash).set({ seen_at }),
);
export const reserve = prepared((row: Key & Pick<Waiter, "offer" | "reserved_until"> & { now: number }) =>
  stillWaiting(row.token_hash)
    .where("reserved_until", "<=", row.now)
    .set({ offer: row.offer, reserved_until: row.reserved_until }),
);
export const release = prepared(({ token_hash }: Key) =>
  stillWaiting(token_hash).set({ offer: null, reserved_until: 0 }),
);
export const seat = prepared((row: Key & Pick<Waiter, "match_id" | "seat">) =>
  stillWaiting(row.token_hash).set({ match_id: row.match_id, seat: row.seat }),
);
export const remove = prepared(({ token_hash }: Key) =>
  db.deleteFrom("queue").where("token_hash", "=", token_hash).where("match_id", "is", null),
);
export const removePlayer = prepared(({ playerId }: { playerId: string }) =>
  db.deleteFrom("queue").where("player_id", "=", playerId),
);
export const olderThan = prepared(({ before }: { before: number }) => old(before));
export const dropOlderThan = prepared(({ before }: { before: number }) =>
  db.deleteFrom("queue").where("token_hash", "in", old(before)),
);
