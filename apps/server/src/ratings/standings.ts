import type { PlayerRating } from "@hvt/protocol";
import { isProvisional, POOLED_SERIES, ratingOf } from "@hvt/solver/rating";
import { likenessOf } from "../common/handles.ts";
import { prepared, required } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { scoreIn } from "./play.ts";
import * as results from "./results.ts";
import { db, type RatedPlayer } from "./tables.ts";

const COLUMNS = [
  "id",
  "name",
  "handle",
  "banned",
  "created_at",
  "rating",
  "rated_series",
  "played_at",
  "rating_revision",
] as const;

export type Standing = Pick<RatedPlayer, (typeof COLUMNS)[number]>;

const selectById = prepared(({ id }: { id: string }) => db.selectFrom("players").select(COLUMNS).where("id", "=", id));
const selectByLikeness = prepared(({ likeness }: { likeness: string }) =>
  db.selectFrom("players").select(COLUMNS).where("likeness", "=", likeness),
);
// A guest who has a result has played, even once the match is deleted, and so is never swept.
const update = prepared(({ id, rating, rated_series, played_at, rating_revision }: Standing) =>
  db
    .updateTable("players")
    .set((old) => ({
      rating,
      rated_series,
      played_at,
      sweep_at: null,
      rating_revision: old("rating_revision", "+", 1),
    }))
    .where("id", "=", id)
    .where("rating_revision", "=", rating_revision),
);

export async function standingOf(store: Store, id: string): Promise<Standing | undefined> {
  return (await store.read(selectById({ id })))[0];
}

/** In any letter case. A banned player has no public standing. */
export async function standingByHandle(store: Store, handle: string): Promise<Standing | undefined> {
  const [player] = await store.read(selectByLikeness({ likeness: likenessOf(handle) }));
  return player?.handle?.toLowerCase() === handle.toLowerCase() && !player.banned ? player : undefined;
}

export function ratingIn(player: Standing | undefined): PlayerRating {
  return { rating: player?.rating ?? null, provisional: isProvisional(player?.rated_series ?? 0) };
}

/** Works the rating out from the stored results. If another job wrote it meanwhile, this one reads them again. */
export async function refreshStanding(store: Store, player_id: string): Promise<void> {
  for (;;) {
    const player = await standingOf(store, player_id);
    const [totals] = await store.read(results.totals({ player_id }));
    if (!player || !totals) return;
    const pool = await results.latestRated(store, { player_id }, POOLED_SERIES);
    const rating = ratingOf(pool.map(({ play }) => scoreIn(play)));
    if (await store.write([required(update({ ...player, ...totals, rating }))])) return;
  }
}
