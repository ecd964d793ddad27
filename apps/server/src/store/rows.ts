import { fold, type MatchRecord, type Step } from "@hvt/rules";
import type { Kysely } from "kysely";
import { isExhibition, statusOf, type Match } from "../match/match.ts";
import { runCompiled } from "./compiled.ts";
import type { MatchRow, Tables } from "./tables.ts";

type Details = Pick<Match, "spectators" | "strangers" | "pickedTeam" | "clock" | "seats" | "next" | "nextSecret">;

/** The columns that a commit may change. */
export function changingColumns(match: Match) {
  const { revision, code, movedAt, spectators, strangers, pickedTeam, clock, seats, next, nextSecret } = match;
  const details: Details = { spectators, strangers, pickedTeam, clock, seats, next, nextSecret };
  return { revision, code, status: statusOf(match), moved_at: movedAt, details: JSON.stringify(details) };
}

function toRow(match: Match): MatchRow {
  const { id, secret, createdAt, listed } = match;
  const { format, mode, difficulty, options } = match.record;
  const settings = JSON.stringify({ format, mode, difficulty, options });
  const flags = { listed: Number(listed), exhibition: Number(isExhibition(match)) };
  return { id, secret, created_at: createdAt, settings, ...flags, ...changingColumns(match) };
}

export function fromRow(row: MatchRow, steps: readonly Step[]): Match {
  const record = { ...(JSON.parse(row.settings) as Omit<MatchRecord, "steps">), steps };
  const { id, revision, code, secret } = row;
  const columns = {
    id,
    revision,
    code,
    secret,
    listed: row.listed === 1,
    createdAt: row.created_at,
    movedAt: row.moved_at,
  };
  return { ...columns, ...(JSON.parse(row.details) as Details), record, position: fold(record).position };
}

/** Whether two matches would be stored alike. */
export function storedAlike(one: Match, other: Match): boolean {
  const stored = (match: Match) => JSON.stringify([changingColumns(match), match.record.steps]);
  return stored(one) === stored(other);
}

export async function insertSteps(db: Kysely<Tables>, { id, record }: Match, from: number): Promise<void> {
  const rows = record.steps
    .slice(from)
    .map((step, index) => ({ match_id: id, number: from + index, step: JSON.stringify(step) }));
  if (rows.length === 0) return;
  const values = rows.flatMap((row) => Object.values(row));
  await runCompiled(db, `insert ${rows.length} steps`, values, () => db.insertInto("steps").values(rows));
}

/** False if the stored match is no longer `before`. */
export async function updateMatch(db: Kysely<Tables>, before: Match, match: Match): Promise<boolean> {
  const all = changingColumns(match);
  const { code, status, ...unindexed } = all;
  // SQLite rewrites an index for every column that is set, even to the value that it had.
  const moved = code !== before.code || status !== statusOf(before);
  const columns = moved ? all : unindexed;
  const values = [...Object.values(columns), before.id, before.revision];
  const { numAffectedRows } = await runCompiled(db, moved ? "update all" : "update unindexed", values, () =>
    db.updateTable("matches").set(columns).where("id", "=", before.id).where("revision", "=", before.revision),
  );
  return Boolean(numAffectedRows);
}

/** False if the match's code is in use. */
export async function insertMatch(db: Kysely<Tables>, match: Match): Promise<boolean> {
  const row = toRow(match);
  const { numAffectedRows } = await runCompiled(db, "insert match", Object.values(row), () =>
    db
      .insertInto("matches")
      .values(row)
      .onConflict((conflict) => conflict.column("code").doNothing()),
  );
  if (!numAffectedRows) return false;
  await insertSteps(db, match, 0);
  return true;
}
