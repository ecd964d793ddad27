import { ACTIVE_DAYS, BOT_NAMES, STRENGTHS, type Leader, type Leaderboard } from "@hvt/protocol";
import type { Strength } from "@hvt/solver";
import { BOT_ACCURACY } from "@hvt/solver/balance";
import { isProvisional, ratingFor, SETTLING_SERIES } from "@hvt/solver/rating";
import { sql } from "kysely";
import { DAY } from "../common/time.ts";
import { prepared } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import type { Standing } from "./standings.ts";
import { db } from "./tables.ts";

const LEADERS = 100;

const activeSince = (now: number) => now - ACTIVE_DAYS * DAY;

/** The literals let the database answer from its index of these players alone. */
const ranked = (since: number) =>
  db
    .selectFrom("players")
    .where("handle", "is not", null)
    .where("banned", "=", sql.lit(0))
    .where("rating", "is not", null)
    .where("rated_series", ">=", sql.lit(SETTLING_SERIES))
    .where("played_at", ">", since);

const selectLeaders = prepared(({ since }: { since: number }) =>
  ranked(since)
    .select(["handle", "rating", "rated_series as ratedSeries"])
    .orderBy("rating", "desc")
    .orderBy("played_at", "desc")
    .limit(sql.lit(LEADERS))
    .$narrowType<{ handle: string; rating: number }>(),
);
const countAbove = prepared(({ since, rating }: { since: number; rating: number }) =>
  ranked(since)
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .where("rating", ">", rating),
);

export function botRating(strength: Strength): number {
  return ratingFor(BOT_ACCURACY[strength].accuracy);
}

/** A player's line on the leaderboard, or why they have none. */
export async function placeOf(store: Store, player: Standing, now: number): Promise<NonNullable<Leaderboard["you"]>> {
  const { handle, rating, rated_series: ratedSeries, played_at } = player;
  const since = activeSince(now);
  if (handle === null) return { unranked: "guest", ratedSeries };
  if (rating === null || isProvisional(ratedSeries)) return { unranked: "provisional", ratedSeries };
  if ((played_at ?? 0) <= since) return { unranked: "inactive", ratedSeries };
  const [above] = await store.read(countAbove({ since, rating }));
  return { place: (above?.count ?? 0) + 1, handle, rating, ratedSeries };
}

export async function leaderboardFor(store: Store, viewer: Standing | undefined, now: number): Promise<Leaderboard> {
  const rows = await store.read(selectLeaders({ since: activeSince(now) }));
  const placed = (row: (typeof rows)[number]): Leader => ({
    place: rows.findIndex(({ rating }) => rating === row.rating) + 1,
    ...row,
  });
  return {
    leaders: rows.map(placed),
    bots: STRENGTHS.toReversed().map((strength) => ({ name: BOT_NAMES[strength], rating: botRating(strength) })),
    you: viewer ? await placeOf(store, viewer, now) : null,
  };
}
