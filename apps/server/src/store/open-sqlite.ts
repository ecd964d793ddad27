import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync, type SQLInputValue } from "node:sqlite";
import { SqliteAdapter, SqliteDialect, type Dialect } from "kysely";
import { migrate, type Migrations } from "./migrate.ts";
import { SqliteDatabase, sqliteFault } from "./sqlite.ts";
import type { Database } from "./store.ts";

/** Nobody is being served yet, so start-up may wait for another program's lock. */
const START_UP_WAIT_MS = 2000;

// SQLite can roll a schema change back, though Kysely assumes not. With this, a kill during a migration leaves nothing half made.
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class TransactionalDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

/** Kysely over Node's own SQLite, leaving the connection open. */
function dialectOver(connection: DatabaseSync): Dialect {
  const prepare = (sql: string) => {
    const statement = connection.prepare(sql);
    return {
      reader: statement.columns().length > 0,
      all: (values: readonly unknown[]) => statement.all(...(values as SQLInputValue[])),
      run: (values: readonly unknown[]) => statement.run(...(values as SQLInputValue[])),
      iterate: (values: readonly unknown[]) => statement.iterate(...(values as SQLInputValue[])),
    };
  };
  return new TransactionalDialect({ database: { prepare, close: () => undefined } });
}

/** An empty database, held exclusively. The system lets go of it however the process ends, so it is never stale. */
function lockFolder(dataDir: string): DatabaseSync {
  const lock = new DatabaseSync(join(dataDir, "hvt.lock"));
  try {
    lock.exec("pragma journal_mode = OFF; begin exclusive");
    return lock;
  } catch (error) {
    lock.close();
    if (sqliteFault(error) !== "store-locked") throw error;
    throw new Error("another HVT server is using it. Stop that one, or give this one its own folder with --data", {
      cause: error,
    });
  }
}

export function sqliteFile(dataDir: string): string {
  return join(dataDir, "hvt.sqlite");
}

export async function openSqlite(dataDir: string, migrations: Migrations): Promise<Database> {
  // The file holds every running match's hidden cards.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const lock = lockFolder(dataDir);
  let connection: DatabaseSync | undefined;
  try {
    connection = new DatabaseSync(sqliteFile(dataDir), { timeout: START_UP_WAIT_MS });
    // On macOS, only `fullfsync` makes the drive empty its own cache.
    connection.exec("pragma journal_mode = WAL; pragma synchronous = FULL; pragma fullfsync = ON");
    // Every match waits while the log is copied into the file, so that is done in smaller pieces than SQLite's own 1,000 pages.
    connection.exec("pragma wal_autocheckpoint = 400");
    // Without a write, a read-only file would pass for good until the first match.
    connection.exec("begin immediate; pragma user_version = 0; commit");
    await migrate(dialectOver(connection), migrations);
    connection.exec("pragma busy_timeout = 0");
    return new SqliteDatabase(connection, () => lock.close());
  } catch (error) {
    connection?.close();
    lock.close();
    throw error;
  }
}

/** The file as it is, beside a server that may be running on it: with no lock on the folder, and no migration. */
export function visitSqlite(dataDir: string): Database {
  if (!existsSync(sqliteFile(dataDir))) throw new Error("there is no such file. Name the server's folder with --data");
  return new SqliteDatabase(new DatabaseSync(sqliteFile(dataDir), { timeout: START_UP_WAIT_MS }));
}

/** The real database with no disk under it. It is gone with the process. */
export async function openInMemory(migrations: Migrations): Promise<Database> {
  const connection = new DatabaseSync(":memory:");
  await migrate(dialectOver(connection), migrations);
  return new SqliteDatabase(connection);
}
