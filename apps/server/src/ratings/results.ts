import type { ContestOutcome, Tally } from "@hvt/protocol";
import { sql } from "kysely";
import { prepared } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import type { Play } from "./play.ts";
import { db, type ResultRow } from "./tables.ts";

type Of = Pick<ResultRow, "player_id">;
type Moment = Pick<ResultRow, "ended_at" | "contest_id" | "seat">;
/** Whoever is looking: a player's id, or empty. */
export type Viewed = Of & { viewer: string };
type NewResult = Omit<ResultRow, "player_id" | "opponent_id"> & { match_id: string };

const RECENT = 10;
const END_OF_TIME: Moment = { ended_at: Number.MAX_SAFE_INTEGER, contest_id: "", seat: 0 };

const resultsOf = (player_id: string) => db.selectFrom("results").where("results.player_id", "=", player_id);
const isVisibleTo = (viewer: string) =>
  sql<boolean>`(results.listed = 1 or results.player_id = ${viewer} or results.opponent_id = ${viewer})`;
const stillStored = sql<string | null>`(select id from matches where matches.id = contest_id)`;
const counting = (outcome: ContestOutcome) => sql<number>`count(*) filter (where outcome = ${sql.lit(outcome)})`;
const TALLY = [counting("win").as("win"), counting("draw").as("draw"), counting("loss").as("loss")] as const;

/** It takes both players from the seats as they are now, since a guest may have signed in, or left, meanwhile. */
export const insert = prepared((row: NewResult) => ({
  compile: () =>
    sql`insert into results
        (contest_id, seat, player_id, opponent_id, opponent_bot, legs, listed, ended_at, outcome, luck, play)
      select ${row.contest_id}, seats.number, players.id,
        (select opponents.id from seats as others join players as opponents on opponents.id = others.player_id
          where others.match_id = seats.match_id and others.number <> seats.number),
        ${row.opponent_bot}, ${row.legs}, ${row.listed}, ${row.ended_at}, ${row.outcome}, ${row.luck}, ${row.play}
      from seats join players on players.id = seats.player_id
      where seats.match_id = ${row.match_id} and seats.number = ${row.seat}
      on conflict do nothing`.compile(db),
}));
export const setOpponent = prepared(({ contest_id, seat, player_id }: Of & Pick<ResultRow, "contest_id" | "seat">) =>
  db
    .updateTable("results")
    .set({ opponent_id: player_id })
    .where("contest_id", "=", contest_id)
    .where("seat", "<>", seat)
    .where("opponent_id", "is", null),
);
export const ofContest = prepared(({ contest_id }: Pick<ResultRow, "contest_id">) =>
  db.selectFrom("results").selectAll().where("contest_id", "=", contest_id),
);
export const all = prepared(({ player_id }: Of) => resultsOf(player_id).selectAll().orderBy("ended_at"));
export const movePlayer = prepared(({ from, to }: { from: string; to: string }) =>
  db.updateTable("results").set({ player_id: to }).where("player_id", "=", from),
);
export const moveOpponent = prepared(({ from, to }: { from: string; to: string }) =>
  db.updateTable("results").set({ opponent_id: to }).where("opponent_id", "=", from),
);

export const dropAgainstSelf = prepared(({ player_id }: Of) =>
  db.deleteFrom("results").where("player_id", "=", player_id).where("opponent_id", "=", player_id),
);

export const totals = prepared(({ player_id }: Of) =>
  resultsOf(player_id)
    .select(TALLY)
    .select([
      sql<number>`count(luck)`.as("rated_series"),
      sql<number>`coalesce(sum(luck), 0)`.as("luck"),
      sql<number | null>`max(ended_at)`.as("played_at"),
    ]),
);

type Meeting = Of & Pick<ResultRow, "opponent_id" | "opponent_bot">;

const selectRecord = prepared(({ player_id, opponent_id, opponent_bot }: Meeting) =>
  resultsOf(player_id)
    .select(TALLY)
    .where((is) => is.or([is("opponent_id", "=", opponent_id), is("opponent_bot", "=", opponent_bot)])),
);

/** A player's record against another player, or against a bot. */
export async function recordOf(store: Store, meeting: Meeting): Promise<Tally | null> {
  return (await store.read(selectRecord(meeting)))[0] ?? null;
}

const latestVisible = ({ player_id, viewer }: Viewed) =>
  resultsOf(player_id).where(isVisibleTo(viewer)).orderBy("ended_at", "desc").limit(sql.lit(RECENT));

/**
 * PostgreSQL plans for a player with few results, and would fetch and join all of them before it took the latest.
 * So the time of the earliest that is wanted is found first, from the index alone.
 */
export const recent = prepared((viewed: Viewed) =>
  latestVisible(viewed)
    .where(
      "ended_at",
      ">=",
      sql<number>`(select min(ended_at) from ${latestVisible(viewed).select("ended_at")} as latest)`,
    )
    .leftJoin("players", "players.id", "opponent_id")
    .select(["legs", "ended_at", "outcome", "listed", "play", "opponent_bot", "players.handle", "players.name"])
    .select(stillStored.as("id"))
    .select(
      sql<string | null>`(select name from seats where match_id = contest_id and number <> seat)`.as("seat_name"),
    ),
);

const selectRated = prepared((page: Viewed & Moment & { count: number }) =>
  resultsOf(page.player_id)
    .select(["ended_at", "play"])
    .select(sql<string | null>`case when ${isVisibleTo(page.viewer)} then ${stillStored} end`.as("id"))
    .where("play", "is not", null)
    .where((is) =>
      is(is.refTuple("ended_at", "contest_id", "seat"), "<", is.tuple(page.ended_at, page.contest_id, page.seat)),
    )
    .orderBy("ended_at", "desc")
    .orderBy("contest_id", "desc")
    .orderBy("seat", "desc")
    .limit(page.count)
    .$narrowType<{ play: string }>(),
);

export function parsePlay(json: string): Play {
  return JSON.parse(json) as Play;
}

/** The last so many rated series, or the last before some result, the oldest first. `id` is given where the viewer may open it. */
export async function latestRated(
  store: Store,
  { player_id, viewer = "" }: Of & Partial<Viewed>,
  count: number,
  { ended_at, contest_id, seat }: Moment = END_OF_TIME,
) {
  const rows = await store.read(selectRated({ player_id, viewer, count, ended_at, contest_id, seat }));
  return rows.reverse().map(({ ended_at: at, play, id }) => ({ at, id, play: parsePlay(play) }));
}
