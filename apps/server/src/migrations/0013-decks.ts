import type { Migration } from "kysely/migration";

export const decks: Migration = {
  async up({ schema }) {
    await schema
      .createTable("decks")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("used_at", "bigint", (column) => column.notNull())
      .addColumn("file", "text", (column) => column.notNull())
      .execute();
    await schema.createIndex("decks_by_use").on("decks").column("used_at").execute();
    await schema
      .alterTable("matches")
      .addColumn("deck_id", "text", (column) => column.references("decks.id"))
      .execute();
    await schema
      .createIndex("matches_by_deck")
      .on("matches")
      .column("deck_id")
      .where("deck_id", "is not", null)
      .execute();
  },
};
