import { fold, type MatchRecord, type Step } from "@hvt/rules";
import { Kysely, type Dialect } from "kysely";
import { statusOf, type Match } from "../match/match.ts";
import { migrate } from "./migrations.ts";
import type { MatchRow, Tables } from "./tables.ts";

/** A match's next state, and the rematch that is made in the same commit, if any. */
export interface Change {
  readonly match: Match;
  readonly rematch?: Match;
}

type Details = Pick<Match, "spectators" | "seats" | "next">;

/** The columns that a commit may change. */
function changingColumns(match: Match) {
  const { revision, code, spectators, seats, next } = match;
  const details: Details = { spectators, seats, next };
  return { revision, code, status: statusOf(match), details: JSON.stringify(details) };
}

function toRow(match: Match): MatchRow {
  const { format, mode, difficulty, options } = match.record;
  const settings = JSON.stringify({ format, mode, difficulty, options });
  return { id: match.id, secret: match.secret, created_at: match.createdAt, settings, ...changingColumns(match) };
}

function fromRow(row: MatchRow, steps: readonly Step[]): Match {
  const record = { ...(JSON.parse(row.settings) as Omit<MatchRecord, "steps">), steps };
  const { id, revision, code, secret } = row;
  const details = JSON.parse(row.details) as Details;
  return { id, revision, code, secret, createdAt: row.created_at, ...details, record, position: fold(record).position };
}

async function insertSteps(db: Kysely<Tables>, { id, record }: Match, from: number): Promise<void> {
  const rows = record.steps
    .slice(from)
    .map((step, index) => ({ match_id: id, number: from + index, step: JSON.stringify(step) }));
  if (rows.length > 0) await db.insertInto("steps").values(rows).execute();
}

async function insertMatch(db: Kysely<Tables>, match: Match): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("matches")
    .values(toRow(match))
    .onConflict((conflict) => conflict.column("code").doNothing())
    .executeTakeFirstOrThrow();
  if (!numInsertedOrUpdatedRows) return false;
  await insertSteps(db, match, 0);
  return true;
}

/** Where matches last. Each write is one transaction. */
export class Store {
  readonly #db: Kysely<Tables>;

  private constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  static async open(dialect: Dialect): Promise<Store> {
    const db = new Kysely<Tables>({ dialect });
    try {
      await migrate(db);
    } catch (error) {
      await db.destroy();
      throw error;
    }
    return new Store(db);
  }

  /** False if the match's code is in use. */
  create(match: Match): Promise<boolean> {
    return this.#db.transaction().execute((db) => insertMatch(db, match));
  }

  /** False, with nothing written, if the stored match is no longer `before`. */
  commit(before: Match, { match, rematch }: Change): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable("matches")
        .set(changingColumns(match))
        .where("id", "=", before.id)
        .where("revision", "=", before.revision)
        .executeTakeFirstOrThrow();
      if (!numUpdatedRows) return false;
      await insertSteps(db, match, before.record.steps.length);
      if (rematch && !(await insertMatch(db, rematch))) throw new Error("The rematch's code is in use.");
      return true;
    });
  }

  /** One query, so that the row and its steps are of the same moment. */
  async load(id: string): Promise<Match | null> {
    const rows = await this.#db
      .selectFrom("matches")
      .leftJoin("steps", "steps.match_id", "matches.id")
      .selectAll("matches")
      .select("steps.step")
      .where("id", "=", id)
      .orderBy("steps.number")
      .execute();
    const steps = rows.flatMap(({ step }) => (step === null ? [] : [JSON.parse(step) as Step]));
    return rows[0] ? fromRow(rows[0], steps) : null;
  }

  async idForCode(code: string): Promise<string | null> {
    const row = await this.#db.selectFrom("matches").select("id").where("code", "=", code).executeTakeFirst();
    return row?.id ?? null;
  }

  async lobbiesBefore(time: number): Promise<string[]> {
    const lobbies = this.#db.selectFrom("matches").select("id").where("status", "=", "lobby");
    return (await lobbies.where("created_at", "<", time).execute()).map(({ id }) => id);
  }

  /** False if the stored match is no longer this one. */
  async delete({ id, revision }: Match): Promise<boolean> {
    const deletion = this.#db.deleteFrom("matches").where("id", "=", id).where("revision", "=", revision);
    return (await deletion.executeTakeFirstOrThrow()).numDeletedRows > 0;
  }

  async ping(): Promise<void> {
    await this.#db.selectFrom("matches").select("id").limit(1).execute();
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }
}
