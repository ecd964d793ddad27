import { PostgresDialect } from "kysely";
import { Pool, TypeOverrides, types, type PoolClient } from "pg";
import type { Logger } from "pino";
import { Store } from "./store.ts";

const CONNECTIONS = 10;
const CONNECT_MS = 3000;
/** A process that freezes inside a transaction holds its match's row until the database ends that. */
const IDLE_TRANSACTION_MS = 3000;
const LONGEST_USE_MS = 4000;

/**
 * Closes a connection that is kept too long, which fails its query. The driver's own `query_timeout` would
 * hand it back to the pool with a transaction half made, for the next user to commit.
 */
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

export async function openPostgres(url: string, log: Logger): Promise<Store> {
  // Every bigint is a time in milliseconds, which a number holds exactly.
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({
    connectionString: url,
    application_name: "hvt",
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_MS,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
    types: parsers,
  });
  // Unheard, either event would end the process. The pool repeats those of its idle connections.
  pool.on("connect", (client) => client.on("error", (err) => log.warn({ err }, "a database connection was lost")));
  pool.on("error", () => undefined);
  const store = await Store.open(new PostgresDialect({ pool }));
  // Only now, because a migration may take as long as it needs.
  closeWhenStuck(pool);
  return store;
}
