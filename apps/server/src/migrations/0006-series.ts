import type { Migration } from "kysely/migration";

export const series: Migration = {
  async up({ schema }) {
    await schema.alterTable("matches").addColumn("series_id", "text").execute();
    await schema
      .alterTable("queue")
      .addColumn("legs", "integer", (column) => column.notNull().defaultTo(1))
      .execute();
  },
};
