import type { Migration } from "kysely/migration";

export const matches: Migration = {
  async up({ schema }) {
    await schema
      .createTable("matches")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("revision", "integer", (column) => column.notNull())
      .addColumn("status", "text", (column) => column.notNull())
      .addColumn("code", "text", (column) => column.unique())
      .addColumn("secret", "text", (column) => column.notNull())
      .addColumn("listed", "integer", (column) => column.notNull())
      .addColumn("exhibition", "integer", (column) => column.notNull())
      .addColumn("created_at", "bigint", (column) => column.notNull())
      .addColumn("moved_at", "bigint", (column) => column.notNull())
      .addColumn("settings", "text", (column) => column.notNull())
      .addColumn("details", "text", (column) => column.notNull())
      .execute();
    await schema.createIndex("matches_by_status").on("matches").columns(["status", "listed", "created_at"]).execute();
    await schema
      .createTable("steps")
      .addColumn("match_id", "text", (column) => column.notNull().references("matches.id").onDelete("cascade"))
      .addColumn("number", "integer", (column) => column.notNull())
      .addColumn("step", "text", (column) => column.notNull())
      .addPrimaryKeyConstraint("steps_key", ["match_id", "number"])
      .execute();
    await schema
      .createTable("commitments")
      .addColumn("commitment", "text", (column) => column.primaryKey())
      .addColumn("secret", "text", (column) => column.notNull())
      .addColumn("expires_at", "bigint", (column) => column.notNull())
      .execute();
    await schema
      .createTable("queue")
      .addColumn("token_hash", "text", (column) => column.primaryKey())
      .addColumn("browser", "text", (column) => column.notNull())
      .addColumn("name", "text", (column) => column.notNull())
      .addColumn("side", "text", (column) => column.notNull())
      .addColumn("commitment", "text", (column) => column.notNull())
      .addColumn("secret", "text", (column) => column.notNull())
      .addColumn("seed", "text", (column) => column.notNull())

      .addColumn("created_at", "bigint", (column) => column.notNull())
      .addColumn("seen_at", "bigint", (column) => column.notNull())
      .addColumn("match_id", "text")
      .addColumn("seat", "integer")
      .execute();
    await schema.createIndex("queue_waiting").on("queue").columns(["match_id", "seen_at"]).execute();
  },
};
