import { BOT_NAMES, type Profile, type RecentContest } from "@hvt/protocol";
import { POOLED_SERIES, ratingOf } from "@hvt/solver/rating";
import type { Store } from "../store/store.ts";
import { placeOf } from "./leaderboard.ts";
import { accuracyBySide, scoreIn, weaknessIn } from "./play.ts";
import * as results from "./results.ts";
import { ratingIn, type Standing } from "./standings.ts";

/** The rating is charted over so many series. */
const CHARTED = 100;

type Rated = Awaited<ReturnType<typeof results.latestRated>>;

function historyOf(series: Rated): Profile["history"] {
  const scores = series.map(({ play }) => scoreIn(play));
  return series
    .flatMap(({ at }, index) => {
      const rating = ratingOf(scores.slice(0, index + 1));
      return rating === null ? [] : { at, rating };
    })
    .slice(-CHARTED);
}

async function recentOf(store: Store, viewed: results.Viewed): Promise<RecentContest[]> {
  return (await store.read(results.recent(viewed))).map(({ id, legs, outcome, handle, play, ...row }) => ({
    id,
    legs,
    outcome,
    endedAt: row.ended_at,
    listed: row.listed === 1,
    opponent: {
      name: row.opponent_bot ? BOT_NAMES[row.opponent_bot] : (handle ?? row.seat_name ?? row.name ?? ""),
      handle,
    },
    rated: play !== null,
    accuracy: play === null ? null : scoreIn(results.parsePlay(play)).accuracy,
  }));
}

/** `viewer` is a player's id, or empty. A private contest counts in the figures, and is named only to its own players. */
export async function profileOf(store: Store, player: Standing, viewer: string, now: number): Promise<Profile> {
  const { id, name, handle } = player;
  const [viewed, own] = [{ player_id: id, viewer }, viewer === id];
  const [[totals], series, recent, place, record] = await Promise.all([
    store.read(results.totals(viewed)),
    results.latestRated(store, viewed, CHARTED + POOLED_SERIES - 1),
    recentOf(store, viewed),
    placeOf(store, player, now),
    viewer && !own ? results.recordOf(store, { player_id: viewer, opponent_id: id, opponent_bot: null }) : null,
  ]);
  const { win = 0, draw = 0, loss = 0, luck = 0 } = totals ?? {};
  const pool = series.slice(-POOLED_SERIES);
  return {
    id,
    name: handle ?? name,
    handle,
    own,
    createdAt: player.created_at,
    ...ratingIn(player),
    place: "place" in place ? place.place : null,
    ratedSeries: player.rated_series,
    history: historyOf(series),
    sides: accuracyBySide(pool.map(({ play }) => play)),
    weakness: weaknessIn(pool),
    luck,
    tally: { win, draw, loss },
    record,
    recent,
  };
}
