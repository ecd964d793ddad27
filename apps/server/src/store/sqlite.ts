import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync, type SQLInputValue } from "node:sqlite";
import { SqliteAdapter, SqliteDialect, type Dialect, type SqliteStatement } from "kysely";

const BUSY_TIMEOUT_MS = 2000;

export function sqliteFile(dataDir: string): string {
  return join(dataDir, "hvt.sqlite");
}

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

export function sqliteDialect(dataDir: string): Dialect {
  // The file holds every running match's hidden cards.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const database = new DatabaseSync(sqliteFile(dataDir), { timeout: BUSY_TIMEOUT_MS });
  database.exec("pragma journal_mode = WAL; pragma synchronous = FULL");
  return dialectOver(database);
}

/** A database that is gone with the process. */
export function memoryDialect(): Dialect {
  return dialectOver(new DatabaseSync(":memory:"));
}

/** Kysely over Node's own SQLite. */
function dialectOver(database: DatabaseSync): Dialect {
  const statements = new Map<string, SqliteStatement>();
  const compile = (sql: string): SqliteStatement => {
    const statement = database.prepare(sql);
    return {
      reader: statement.columns().length > 0,
      all: (values) => statement.all(...(values as SQLInputValue[])),
      run: (values) => statement.run(...(values as SQLInputValue[])),
      iterate: (values) => statement.iterate(...(values as SQLInputValue[])),
    };
  };
  const prepare = (sql: string) => {
    let statement = statements.get(sql);
    if (!statement) statements.set(sql, (statement = compile(sql)));
    return statement;
  };
  return new TransactionalDialect({
    database: {
      prepare,
      close: () => {
        database.close();
      },
    },
  });
}
