import { Kysely, type Dialect } from "kysely";
import { Migrator, type Migration } from "kysely/migration";

export type Migrations = Record<string, Migration>;

/** Runs those that this database has not had yet, in one transaction. */
export async function migrate(dialect: Dialect, migrations: Migrations): Promise<void> {
  const db = new Kysely({ dialect });
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(migrations) } });
  const { error } = await migrator.migrateToLatest().finally(() => db.destroy());
  if (error === undefined) return;
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Error("it was written by a newer version of HVT. Update HVT to open it");
  }
  throw error instanceof Error ? error : new Error("a migration failed", { cause: error });
}
