import type { Logger } from "pino";
import { MIGRATIONS } from "./migrations/index.ts";
import { openInMemory, openSqlite, sqliteFile, visitSqlite } from "./store/open-sqlite.ts";
import { openPostgres, visitPostgres } from "./store/postgres.ts";
import type { Query } from "./store/query.ts";
import type { Database } from "./store/store.ts";

export interface DatabasePlace {
  readonly databaseUrl?: string;
  readonly dataDir: string;
}

function cannotOpen(error: unknown, { databaseUrl, dataDir }: DatabasePlace): Error {
  const { message, code } = error as NodeJS.ErrnoException;
  const name = databaseUrl ? "in DATABASE_URL" : sqliteFile(dataDir);
  return new Error(`The database ${name} cannot be opened: ${(message || code) ?? "no answer"}.`, { cause: error });
}

/** PostgreSQL if it is named, else SQLite in the folder, migrated to today's tables. A failure is a sentence for the host. */
export async function openDatabase({ databaseUrl, dataDir }: DatabasePlace, log: Logger): Promise<Database> {
  try {
    return await (databaseUrl ? openPostgres(databaseUrl, MIGRATIONS, log) : openSqlite(dataDir, MIGRATIONS));
  } catch (error) {
    throw cannotOpen(error, { databaseUrl, dataDir });
  }
}

/** The database of a server that may be running, so its tables are left as they are. `probe` shows that it can be used. */
export async function visitDatabase(place: DatabasePlace, log: Logger, probe: Query): Promise<Database> {
  let database: Database | undefined;
  try {
    database = place.databaseUrl ? visitPostgres(place.databaseUrl, log) : visitSqlite(place.dataDir);
    await database.read(probe);
    return database;
  } catch (error) {
    await database?.close();
    throw cannotOpen(error, place);
  }
}

/** The real database with no disk under it, for measuring what the disk costs. */
export function memoryStore(): Promise<Database> {
  return openInMemory(MIGRATIONS);
}
