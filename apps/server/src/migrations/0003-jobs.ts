import type { Migration } from "kysely/migration";

export const jobs: Migration = {
  async up({ schema }) {
    await schema
      .createTable("jobs")
      .addColumn("kind", "text", (column) => column.notNull())
      .addColumn("key", "text", (column) => column.notNull())
      .addColumn("due_at", "bigint")
      .addColumn("tries", "integer", (column) => column.notNull())
      .addPrimaryKeyConstraint("jobs_key", ["kind", "key"])
      .execute();
    await schema.createIndex("jobs_due").on("jobs").column("due_at").execute();
  },
};
