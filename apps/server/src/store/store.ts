import type { Step } from "@hvt/rules";
import { Kysely, type Dialect } from "kysely";
import type { Match, Status } from "../match/match.ts";
import { CommitmentStore } from "./commitments.ts";
import { runCompiled } from "./compiled.ts";
import { WriteGroups } from "./groups.ts";
import { migrate } from "./migrations.ts";
import { QueueStore } from "./queue.ts";
import { fromRow, insertMatch, insertSteps, updateMatch } from "./rows.ts";
import type { Tables } from "./tables.ts";

/** A match's next state, and the rematch that is made in the same commit, if any. */
export interface Change {
  readonly match: Match;
  readonly rematch?: Match;
}

export interface ListQuery {
  readonly movedSince: number;
  readonly limit: number;
  readonly before?: Pick<Match, "createdAt" | "id">;
  readonly exhibition?: true;
}

/** Where matches last. Each write lands whole or not at all. */
export class Store {
  readonly commitments: CommitmentStore;
  readonly queue: QueueStore;
  readonly #db: Kysely<Tables>;
  readonly #writes: WriteGroups;

  private constructor(db: Kysely<Tables>) {
    this.#db = db;
    this.#writes = new WriteGroups(db);
    this.commitments = new CommitmentStore(db);
    this.queue = new QueueStore(db);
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
    return this.#writes.write((db) => insertMatch(db, match));
  }

  /** False, with nothing written, if the stored match is no longer `before`. */
  commit(before: Match, { match, rematch }: Change): Promise<boolean> {
    return this.#writes.write(async (db) => {
      if (!(await updateMatch(db, before, match))) return false;
      await insertSteps(db, match, before.record.steps.length);
      if (rematch && !(await insertMatch(db, rematch))) throw new Error("The rematch's code is in use.");
      return true;
    });
  }

  /** One query, so that the row and its steps are of the same moment. */
  async load(id: string): Promise<Match | null> {
    const { rows } = await runCompiled(this.#db, "load match", [id], () =>
      this.#db
        .selectFrom("matches")
        .leftJoin("steps", "steps.match_id", "matches.id")
        .selectAll("matches")
        .select("steps.step")
        .where("id", "=", id)
        .orderBy("steps.number"),
    );
    const steps = rows.flatMap(({ step }) => (step === null ? [] : [JSON.parse(step) as Step]));
    return rows[0] ? fromRow(rows[0], steps) : null;
  }

  /** The revision of each of these matches that still exists. */
  async revisions(ids: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.#db.selectFrom("matches").select(["id", "revision"]).where("id", "in", ids).execute();
    return new Map(rows.map(({ id, revision }) => [id, revision]));
  }

  async idForCode(code: string): Promise<string | null> {
    const row = await this.#db.selectFrom("matches").select("id").where("code", "=", code).executeTakeFirst();
    return row?.id ?? null;
  }

  async untouchedSince(status: Status, time: number): Promise<string[]> {
    const matches = this.#db.selectFrom("matches").select("id").where("status", "=", status);
    return (await matches.where("moved_at", "<", time).execute()).map(({ id }) => id);
  }

  /** Listed matches in play, the newest first. */
  async listed({ movedSince, limit, before, exhibition }: ListQuery): Promise<Match[]> {
    let live = this.#db
      .selectFrom("matches")
      .select("id")
      .where("status", "=", "playing")
      .where("listed", "=", 1)
      .where("moved_at", ">", movedSince);
    if (exhibition) live = live.where("exhibition", "=", 1);
    if (before)
      live = live.where((is) => is(is.refTuple("created_at", "id"), "<", is.tuple(before.createdAt, before.id)));
    const rows = await live.orderBy("created_at", "desc").orderBy("id", "desc").limit(limit).execute();
    return (await Promise.all(rows.map(({ id }) => this.load(id)))).filter((match) => match !== null);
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
