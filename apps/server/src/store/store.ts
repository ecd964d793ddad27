import type { ServerReason } from "@hvt/protocol";
import type { Logger } from "pino";
import { Refused } from "../common/refused.ts";
import { SECOND } from "../common/time.ts";
import type { Query } from "./query.ts";

/** How long a write that failed for no known cause keeps the health check failing. */
const DOUBT_MS = 5 * SECOND;

export type Fault = Extract<ServerReason["kind"], `store-${string}`>;

/** SQLite or PostgreSQL. */
export interface Database {
  read(query: Query): Promise<unknown[]>;
  /** Commits all of the queries or none. False if a `required` one changed no row. */
  write(queries: readonly Query[]): Promise<boolean>;
  faultOf(error: unknown): Fault;
  close(): Promise<void>;
}

const LOG_LINES: Record<Fault, string> = {
  "store-locked": "another program holds the database's write lock",
  "store-full": "the disk is full",
  "store-read-only": "the database is read-only",
  "store-unreachable": "the store failed",
};

/** The database as features use it: its faults are logged, and become refusals that name the cause. */
export class Store {
  readonly #database: Database;
  readonly #log: Logger;
  #doubtfulUntil = 0;

  constructor(database: Database, log: Logger) {
    this.#database = database;
    this.#log = log;
  }

  async read<Row>(query: Query<Row>): Promise<Row[]> {
    try {
      return (await this.#database.read(query)) as Row[];
    } catch (error) {
      throw this.#refusal(error);
    }
  }

  /** Resolves once all of the queries are on disk, or with false and nothing written if a `required` one changed no row. */
  async write(queries: readonly Query[]): Promise<boolean> {
    try {
      return await this.#database.write(queries);
    } catch (error) {
      const refusal = this.#refusal(error);
      if (refusal.reason.kind === "store-unreachable") this.#doubtfulUntil = performance.now() + DOUBT_MS;
      throw refusal;
    }
  }

  /** A trial write shows a lock or a full disk, but not a fault that only some writes meet. */
  requireNoRecentFailure(): void {
    if (performance.now() < this.#doubtfulUntil) throw new Refused(503, { kind: "store-unreachable" });
  }

  close(): Promise<void> {
    return this.#database.close();
  }

  #refusal(error: unknown): Refused {
    const kind = this.#database.faultOf(error);
    this.#log.error({ err: error }, LOG_LINES[kind]);
    return new Refused(503, { kind });
  }
}
