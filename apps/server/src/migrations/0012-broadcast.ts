import { sql } from "kysely";
import type { Migration } from "kysely/migration";

/** Finds the listed matches that ended last, without passing over the private ones. */
export const broadcast: Migration = {
  async up(db) {
    await sql`create index matches_finished on matches (status, listed, moved_at)
      where status = 'over' and listed = 1`.execute(db);
  },
};
