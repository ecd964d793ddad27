import { hash } from "node:crypto";
import { PostgresDialect } from "kysely";
import { DatabaseError, Pool, TypeOverrides, types, type PoolClient } from "pg";
import type { Logger } from "pino";
import { migrate, type Migrations } from "./migrate.ts";
import type { Query } from "./query.ts";
import type { Database, Fault } from "./store.ts";

const CONNECTIONS = 10;
const CONNECT_MS = 3000;
const LONGEST_USE_MS = 4000;

const DIVISION_BY_ZERO = "22012";
const FAULTS: Partial<Record<string, Fault>> = { "53100": "store-full", "25006": "store-read-only" };

/** Closes a connection that is kept too long, which fails its query. The driver's own `query_timeout` would reuse it. */
function closeWhenStuck(pool: Pool): void {
  const timers = new WeakMap<PoolClient, NodeJS.Timeout>();
  pool.on("acquire", (client) => {
    timers.set(
      client,
      setTimeout(() => void client.end(), LONGEST_USE_MS),
    );
  });
  pool.on("release", (_error, client) => clearTimeout(timers.get(client)));
}

function connect(url: string, log: Logger): Pool {
  // Every bigint is a time in milliseconds or a count, which a number holds exactly.
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({
    connectionString: url,
    application_name: "hvt",
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_MS,
    types: parsers,
  });
  // Unheard, either event would end the process. The pool repeats those of its idle connections.
  pool.on("connect", (client) => client.on("error", (err) => log.warn({ err }, "a database connection was lost")));
  pool.on("error", () => undefined);
  return pool;
}

/**
 * A whole write as one statement, which is one round trip and holds no lock while this process is frozen. The counts
 * make its parts run in order, and a required part that changes no row divides by zero, which undoes them all.
 * No part can see what an earlier one wrote, and no two may change the same row.
 */
function asOneStatement(queries: readonly Query[]): Query {
  const parts = queries.map(({ sql }, index) => `part${index} as (${sql} returning 1)`);
  const counts = queries.map(({ required }, index) => `${required ? "1 / " : ""}(select count(*) from part${index})`);
  return {
    sql: `with ${parts.join(", ")} select ${counts.join(", ")}`,
    parameters: queries.flatMap(({ parameters }) => parameters),
  };
}

class PostgresDatabase implements Database {
  readonly #pool: Pool;

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  async read({ sql, parameters }: Query): Promise<unknown[]> {
    let number = 0;
    const text = sql.replaceAll("?", () => `$${++number}`);
    // A statement with a name is planned once on each connection.
    return (await this.#pool.query({ name: hash("sha1", text), text, values: [...parameters] })).rows as unknown[];
  }

  async write(queries: readonly Query[]): Promise<boolean> {
    try {
      await this.read(asOneStatement(queries));
      return true;
    } catch (error) {
      if (error instanceof DatabaseError && error.code === DIVISION_BY_ZERO) return false;
      throw error;
    }
  }

  faultOf(error: unknown): Fault {
    return FAULTS[(error as { code?: string }).code ?? ""] ?? "store-unreachable";
  }

  close(): Promise<void> {
    return this.#pool.end();
  }
}

export async function openPostgres(url: string, migrations: Migrations, log: Logger): Promise<Database> {
  // On connections of its own, because a migration may take as long as it needs.
  await migrate(new PostgresDialect({ pool: connect(url, log) }), migrations);
  return visitPostgres(url, log);
}

/** The database as it is, with no migration. */
export function visitPostgres(url: string, log: Logger): Database {
  const pool = connect(url, log);
  closeWhenStuck(pool);
  return new PostgresDatabase(pool);
}
