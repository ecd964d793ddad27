import type { Migration } from "kysely/migration";

export const chat: Migration = {
  async up({ schema }) {
    await schema
      .createTable("chat_lines")
      .addColumn("match_id", "text", (column) => column.notNull().references("matches.id").onDelete("cascade"))
      .addColumn("first_id", "text", (column) => column.notNull())
      .addColumn("number", "integer", (column) => column.notNull())
      .addColumn("seat", "integer", (column) => column.notNull())
      .addColumn("speaker", "text", (column) => column.notNull())
      .addColumn("name", "text", (column) => column.notNull())
      .addColumn("text", "text", (column) => column.notNull())
      .execute();
    await schema.createIndex("chat_lines_in_order").on("chat_lines").columns(["first_id", "number"]).execute();
    await schema.createIndex("chat_lines_by_match").on("chat_lines").column("match_id").execute();
  },
};
