import type { Kysely } from "kysely";
import type { Match } from "../match/match.ts";
import { insertMatch } from "./rows.ts";
import type { QueueRow, Tables } from "./tables.ts";

export interface Waiter extends Pick<QueueRow, "browser" | "name" | "side" | "commitment" | "secret" | "seed"> {
  readonly tokenHash: string;
  readonly createdAt: number;
  readonly paired: { readonly id: string; readonly seat: number } | null;
}

function fromRow(row: QueueRow | undefined): Waiter | null {
  if (!row) return null;
  const { browser, name, side, commitment, secret, seed, match_id: id, seat } = row;
  const paired = id === null || seat === null ? null : { id, seat };
  return {
    tokenHash: row.token_hash,
    createdAt: row.created_at,
    browser,
    name,
    side,
    commitment,
    secret,
    seed,
    paired,
  };
}

class AlreadyPaired extends Error {}

/** Those who are waiting for a quick match, and for a day those who were. */
export class QueueStore {
  readonly #db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  async add({ tokenHash, createdAt, browser, name, side, commitment, secret, seed }: Waiter): Promise<void> {
    // Until its first poll, a waiter may never have received its token, and so is not yet there to be paired.
    const times = { created_at: createdAt, seen_at: 0 };
    const row = {
      token_hash: tokenHash,
      browser,
      name,
      side,
      commitment,
      secret,
      seed,
      ...times,
      match_id: null,
      seat: null,
    };
    await this.#db.insertInto("queue").values(row).execute();
  }

  async find(tokenHash: string): Promise<Waiter | null> {
    return fromRow(
      await this.#db.selectFrom("queue").selectAll().where("token_hash", "=", tokenHash).executeTakeFirst(),
    );
  }

  async see(tokenHash: string, time: number): Promise<void> {
    await this.#db.updateTable("queue").set({ seen_at: time }).where("token_hash", "=", tokenHash).execute();
  }

  /** The longest waiter who came before this guest, is still there, is in another browser and can take the other side. */
  async hostFor(guest: Waiter, seenSince: number, commitment?: string): Promise<Waiter | null> {
    let hosts = this.#db
      .selectFrom("queue")
      .selectAll()
      .where("match_id", "is", null)
      .where("seen_at", ">", seenSince)
      .where("browser", "!=", guest.browser)
      .where((is) => is(is.refTuple("created_at", "token_hash"), "<", is.tuple(guest.createdAt, guest.tokenHash)));
    if (guest.side !== "random") hosts = hosts.where("side", "!=", guest.side);
    if (commitment !== undefined) hosts = hosts.where("commitment", "=", commitment);
    return fromRow(await hosts.orderBy("created_at").limit(1).executeTakeFirst());
  }

  /** Makes the match and points both at it. False, with nothing written, if either has been paired or has cancelled. */
  async pair(host: Waiter, guest: Waiter, match: Match): Promise<boolean> {
    try {
      return await this.#db.transaction().execute(async (db) => {
        for (const [seat, { tokenHash }] of [host, guest].entries()) {
          const waiting = db.updateTable("queue").where("token_hash", "=", tokenHash).where("match_id", "is", null);
          const { numUpdatedRows } = await waiting.set({ match_id: match.id, seat }).executeTakeFirstOrThrow();
          if (!numUpdatedRows) throw new AlreadyPaired();
        }
        return insertMatch(db, match);
      });
    } catch (error) {
      if (error instanceof AlreadyPaired) return false;
      throw error;
    }
  }

  /** False if they have been paired. */
  async remove(tokenHash: string): Promise<boolean> {
    const waiting = this.#db.deleteFrom("queue").where("token_hash", "=", tokenHash).where("match_id", "is", null);
    return (await waiting.executeTakeFirstOrThrow()).numDeletedRows > 0;
  }

  async dropOlderThan(time: number): Promise<void> {
    await this.#db.deleteFrom("queue").where("created_at", "<", time).execute();
  }
}
