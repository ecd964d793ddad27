import type { Kysely } from "kysely";
import type { Tables } from "./tables.ts";

/** Secrets that have been committed to, and that no match has taken yet. */
export class CommitmentStore {
  readonly #db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  async add(commitment: string, secret: string, expiresAt: number): Promise<void> {
    await this.#db.insertInto("commitments").values({ commitment, secret, expires_at: expiresAt }).execute();
  }

  /** Only one caller ever gets a secret. */
  async take(commitment: string, now: number): Promise<string | null> {
    const unspent = this.#db
      .deleteFrom("commitments")
      .where("commitment", "=", commitment)
      .where("expires_at", ">", now);
    return (await unspent.returning("secret").executeTakeFirst())?.secret ?? null;
  }

  async dropExpired(now: number): Promise<void> {
    await this.#db.deleteFrom("commitments").where("expires_at", "<=", now).execute();
  }
}
