import type { Migration } from "kysely/migration";

/** A waiter is offered to one other at a time. */
export const queueOffers: Migration = {
  async up({ schema }) {
    await schema.alterTable("queue").addColumn("offer", "text").execute();
    await schema
      .alterTable("queue")
      .addColumn("reserved_until", "bigint", (column) => column.notNull().defaultTo(0))
      .execute();
    await schema.createIndex("queue_by_commitment").on("queue").column("commitment").execute();
    await schema.createIndex("queue_by_age").on("queue").column("created_at").execute();
    await schema.createIndex("commitments_by_expiry").on("commitments").column("expires_at").execute();
  },
};
