import type { Logger } from "pino";
import { MIGRATIONS } from "./migrations/index.ts";
import { openInMemory, openSqlite, sqliteFile } from "./store/open-sqlite.ts";
import { openPostgres } from "./store/postgres.ts";
import type { Database } from "./store/store.ts";

/** PostgreSQL if it is named, else SQLite in the folder, migrated to today's tables. A failure is a sentence for the host. */
export async function openDatabase(
  { databaseUrl, dataDir }: { databaseUrl?: string; dataDir: string },
  log: Logger,
): Promise<Database> {
  try {
    return await (databaseUrl ? openPostgres(databaseUrl, MIGRATIONS, log) : openSqlite(dataDir, MIGRATIONS));
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    const name = databaseUrl ? "in DATABASE_URL" : sqliteFile(dataDir);
    throw new Error(`The database ${name} cannot be opened: ${(message || code) ?? "no answer"}.`, { cause: error });
  }
}

/** The real database with no disk under it, for measuring what the disk costs. */
export function memoryStore(): Promise<Database> {
  return openInMemory(MIGRATIONS);
}
