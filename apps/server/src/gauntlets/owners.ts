import { sql } from "kysely";
import { prepared } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { parseResult } from "./board.ts";
import { dateOf } from "./gauntlet.ts";
import { db, deckColumn, recordIn } from "./tables.ts";

type Move = Record<"from" | "to", string>;

const NEVER = sql.lit(Number.MAX_SAFE_INTEGER);

/** Whoever finishes sees the cards, so of two runs that turn out to be one player's, the first to finish stands. */
const dropSecondRuns = prepared(({ from, to }: Move) =>
  db
    .deleteFrom("runs")
    .where("player_id", "in", [from, to])
    .where(
      sql<boolean>`exists (select 1 from runs as other
        where other.gauntlet_id = runs.gauntlet_id and other.player_id in (${from}, ${to})
          and (coalesce(other.ended_at, ${NEVER}), other.started_at, other.match_id)
            < (coalesce(runs.ended_at, ${NEVER}), runs.started_at, runs.match_id))`,
    ),
);
const moveRuns = prepared(({ from, to }: Move) =>
  db.updateTable("runs").set({ player_id: to }).where("player_id", "=", from),
);
const moveGauntlets = prepared(({ from, to }: Move) =>
  db.updateTable("gauntlets").set({ builder_id: to }).where("builder_id", "=", from),
);
const leaveOwnBoards = prepared(({ to }: Pick<Move, "to">) =>
  db
    .updateTable("runs")
    .set({ on_board: 0 })
    .where("player_id", "=", to)
    .where("gauntlet_id", "in", db.selectFrom("gauntlets").select("id").where("builder_id", "=", to)),
);
const disown = prepared(({ id }: { id: string }) =>
  db.updateTable("gauntlets").set({ builder_id: null, builder_name: "" }).where("builder_id", "=", id),
);
const selectBuilt = prepared(({ id }: { id: string }) =>
  db.selectFrom("gauntlets").selectAll().select(deckColumn).where("builder_id", "=", id).orderBy("created_at"),
);
const selectRuns = prepared(({ id }: { id: string }) =>
  db.selectFrom("runs").selectAll().where("player_id", "=", id).orderBy("started_at"),
);

/** A guest's gauntlets and runs become those of the account that they have signed in to. */
export async function mergeInto(store: Store, move: Move): Promise<void> {
  // Each is a write of its own, since each depends on the one before.
  for (const query of [dropSecondRuns(move), moveRuns(move), moveGauntlets(move), leaveOwnBoards(move)])
    await store.write([query]);
}

/** Their runs have gone with their row. Their gauntlets stay, for those who have run them. */
export async function forgetBuilder(store: Store, id: string): Promise<void> {
  await store.write([disown({ id })]);
}

export async function dataOf(store: Store, id: string): Promise<object> {
  const [built, runs] = await Promise.all([store.read(selectBuilt({ id })), store.read(selectRuns({ id }))]);
  return {
    gauntlets: built.map((row) => ({
      id: row.id,
      name: row.builder_name,
      createdAt: row.created_at,
      closesAt: row.closes_at,
      record: recordIn(row),
    })),
    runs: runs.map((row) => ({
      id: row.match_id,
      gauntlet: row.gauntlet_id,
      name: row.name,
      date: row.day === null ? null : dateOf(row.day),
      startedAt: row.started_at,
      endedAt: row.ended_at,
      result: row.result === null ? null : parseResult(row.result),
    })),
  };
}
