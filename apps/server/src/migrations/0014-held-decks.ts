import type { Migration } from "kysely/migration";

export const heldDecks: Migration = {
  async up({ schema }) {
    for (const table of ["gauntlets", "tournaments"]) {
      await schema
        .alterTable(table)
        .addColumn("deck_id", "text", (column) => column.references("decks.id"))
        .execute();
      await schema
        .createIndex(`${table}_by_deck`)
        .on(table)
        .column("deck_id")
        .where("deck_id", "is not", null)
        .execute();
    }
  },
};
