import { setImmediate as nextTurn } from "node:timers/promises";
import type { Kysely } from "kysely";
import type { Tables } from "./tables.ts";

type Work = (db: Kysely<Tables>) => Promise<boolean>;

interface Write {
  readonly work: Work;
  readonly resolve: (outcome: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Runs each write in a transaction, and answers only once that is committed. SQLite has one writer and waits for
 * the disk at each commit, so there the writes that arrive in one turn of the event loop share a transaction.
 */
export class WriteGroups {
  readonly #db: Kysely<Tables>;
  #waiting: Write[] = [];

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  write(work: Work): Promise<boolean> {
    if (this.#db.getExecutor().adapter.supportsMultipleConnections !== false)
      return this.#db.transaction().execute(work);
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ work, resolve, reject }) === 1) void this.#commitSoon();
    });
  }

  async #commitSoon(): Promise<void> {
    await nextTurn();
    await this.#commit(this.#waiting.splice(0));
  }

  async #commit(group: readonly Write[]): Promise<void> {
    const outcomes: boolean[] = [];
    try {
      await this.#db.transaction().execute(async (db) => {
        for (const { work } of group) outcomes.push(await work(db));
      });
      group.forEach(({ resolve }, index) => resolve(outcomes[index] === true));
    } catch (error) {
      // A write that fails rolls its whole group back, so the others go again. A failed commit may have landed.
      const failed = group[outcomes.length];
      for (const { reject } of failed ? [failed] : group) reject(error);
      if (failed && group.length > 1) await this.#commit(group.filter((write) => write !== failed));
    }
  }
}
