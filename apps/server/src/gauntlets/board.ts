import { RUNS_PER_PAGE, type BoardRun, type RunResult } from "@hvt/protocol";
import { meritsOf } from "@hvt/rules";
import { sql } from "kysely";
import { prepared } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { db, type RunRow } from "./tables.ts";

/** Every rung's merit lies well within half of this, either side of zero. */
const RUNG_SPAN = 64;
const AFTER_ANY_ACCURACY = 2;
const ORDER = ["by_accuracy", "by_ladder", "ended_at", "match_id"] as const;

type Of = Pick<RunRow, "gauntlet_id">;

/** The literals let the database answer from its index of these runs alone. */
const ranked = (gauntlet_id: string) =>
  db
    .selectFrom("runs")
    .where("gauntlet_id", "=", gauntlet_id)
    .where("on_board", "=", sql.lit(1))
    .where("ended_at", "is not", null)
    .where("player_id", "not in", db.selectFrom("players").select("id").where("banned", "=", sql.lit(1)));
const counted = (gauntlet_id: string) => ranked(gauntlet_id).select(({ fn }) => fn.countAll<number>().as("count"));

const countAll = prepared(({ gauntlet_id }: Of) => counted(gauntlet_id));
const countAhead = prepared((run: RunRow) =>
  counted(run.gauntlet_id).where((is) =>
    is(is.refTuple(...ORDER), "<", is.tuple(run.by_accuracy, run.by_ladder, run.ended_at, run.match_id)),
  ),
);
// The page is cut from the index first, so that the runs before it are never read.
const selectPage = prepared(({ gauntlet_id, from }: Of & { from: number }) =>
  db
    .selectFrom("runs")
    .innerJoin("players", "players.id", "player_id")
    .leftJoin("matches", "matches.id", "match_id")
    .select(["runs.name", "handle", "result", "matches.id"])
    .where(
      "match_id",
      "in",
      ORDER.reduce((query, column) => query.orderBy(column), ranked(gauntlet_id).select("match_id"))
        .limit(sql.lit(RUNS_PER_PAGE))
        .offset(from),
    )
    .$call((page) => ORDER.reduce((query, column) => query.orderBy(column), page))
    .$narrowType<{ result: string }>(),
);

/** Accuracy first, with none last, and then the ladder of a series. */
export function orderOf({ accuracy, standing }: RunResult): Pick<RunRow, "by_accuracy" | "by_ladder"> {
  return {
    by_accuracy: accuracy === null ? AFTER_ANY_ACCURACY : 1 - accuracy,
    by_ladder: meritsOf(standing).reduce((higher, merit) => higher * RUNG_SPAN - merit, 0),
  };
}

export function parseResult(json: string): RunResult {
  return JSON.parse(json) as RunResult;
}

export async function countOn(store: Store, gauntlet_id: string): Promise<number> {
  return (await store.read(countAll({ gauntlet_id })))[0]?.count ?? 0;
}

/** `null` unless the run is on the board. Of two that are level, the first to finish is ahead. */
export async function placeOf(store: Store, run: RunRow): Promise<number | null> {
  if (!run.on_board || run.ended_at === null) return null;
  return ((await store.read(countAhead(run)))[0]?.count ?? 0) + 1;
}

/** How a run went says something of the cards, so it is only for those who may see them. */
export async function boardPage(store: Store, page: Of & { from: number }, seesCards: boolean): Promise<BoardRun[]> {
  return (await store.read(selectPage(page))).map(({ name, handle, result, id }, index) => ({
    place: page.from + index + 1,
    name: handle ?? name,
    handle,
    ...(seesCards && { result: parseResult(result), ...(id && { id }) }),
  }));
}
