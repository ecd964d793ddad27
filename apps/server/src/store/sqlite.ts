import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import { SECOND } from "../common/time.ts";
import type { Query } from "./query.ts";
import type { Database, Fault } from "./store.ts";

/** SQLite's own wait for a lock would stop the whole process, so a write tries again on a timer instead. */
const LOCK_RETRY_MS = 20;
const LOCK_WAIT_MS = SECOND;

/** By SQLite's primary result code. */
const FAULTS: Partial<Record<number, Fault>> = { 5: "store-locked", 8: "store-read-only", 13: "store-full" };

export function sqliteFault(error: unknown): Fault {
  return FAULTS[((error as { errcode?: number }).errcode ?? 0) & 0xff] ?? "store-unreachable";
}

interface Write {
  readonly queries: readonly Query[];
  readonly resolve: (landed: boolean) => void;
  readonly reject: (error: unknown) => void;
  /** When it first met another program's lock. */
  lockedSince?: number;
}

/** SQLite has one writer and waits for the disk at each commit, so the writes of one turn of the event loop share a commit. */
export class SqliteDatabase implements Database {
  readonly faultOf = sqliteFault;
  readonly #connection: DatabaseSync;
  readonly #onClose: () => void;
  readonly #statements = new Map<string, StatementSync>();
  #waiting: Write[] = [];

  constructor(connection: DatabaseSync, onClose: () => void = () => undefined) {
    this.#connection = connection;
    this.#onClose = onClose;
  }

  read({ sql, parameters }: Query): Promise<unknown[]> {
    return new Promise((resolve) => resolve(this.#statement(sql).all(...(parameters as SQLInputValue[]))));
  }

  write(queries: readonly Query[]): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ queries, resolve, reject }) === 1) setImmediate(() => this.#commitWaiting());
    });
  }

  close(): Promise<void> {
    this.#connection.close();
    this.#onClose();
    return Promise.resolve();
  }

  #commitWaiting(): void {
    const group = this.#waiting.splice(0);
    try {
      while (group.length > 0) this.#commit(group);
    } catch (error) {
      for (const write of group) {
        const waited = performance.now() - (write.lockedSince ??= performance.now());
        if (sqliteFault(error) === "store-locked" && waited < LOCK_WAIT_MS) this.#waiting.push(write);
        else write.reject(error);
      }
      if (this.#waiting.length > 0) setTimeout(() => this.#commitWaiting(), LOCK_RETRY_MS);
    }
  }

  /** Takes each write that it answers out of the group. One that cannot land rolls the others back, to go again. */
  #commit(group: Write[]): void {
    this.#statement("begin immediate").run();
    try {
      const failed = group.findIndex((write) => !this.#run(write));
      if (failed >= 0) {
        group.splice(failed, 1);
        return;
      }
      this.#statement("commit").run();
      for (const { resolve } of group.splice(0)) resolve(true);
    } finally {
      // After some faults, a full disk among them, SQLite has rolled back by itself.
      if (this.#connection.isTransaction) this.#statement("rollback").run();
    }
  }

  /** False once the write has been answered as having failed. */
  #run({ queries, resolve, reject }: Write): boolean {
    try {
      for (const { sql, parameters, required } of queries) {
        const { changes } = this.#statement(sql).run(...(parameters as SQLInputValue[]));
        if (!required || changes > 0) continue;
        resolve(false);
        return false;
      }
      return true;
    } catch (error) {
      reject(error);
      return false;
    }
  }

  #statement(sql: string): StatementSync {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#connection.prepare(sql)));
    return statement;
  }
}
