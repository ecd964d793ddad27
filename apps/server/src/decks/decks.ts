import { DECK_DAYS } from "@hvt/protocol";
import { deckFrom, deckId, type DeckFile } from "@hvt/rules";
import { deckPreview, type Preview } from "@hvt/text";
import { sql } from "kysely";
import { isId } from "../common/keys.ts";
import { Refused } from "../common/refused.ts";
import { DAY, HOUR, type Time } from "../common/time.ts";
import type { Jobs } from "../jobs/jobs.ts";
import { prepared, queryBuilder, required } from "../store/query.ts";
import type { Store } from "../store/store.ts";

/** So few at a time that no move waits noticeably for them. */
const SWEPT_AT_A_TIME = 20;

interface DeckRow {
  id: string;
  /** When it was last published, opened or played, to within a day. */
  used_at: number;
  /** JSON. */
  file: string;
}

const db = queryBuilder<{ decks: DeckRow }>();

const insert = prepared(({ id, used_at, file }: DeckRow) =>
  db
    .insertInto("decks")
    .values({ id, used_at, file })
    .onConflict((conflict) => conflict.doNothing()),
);
const select = prepared(({ id }: { id: string }) => db.selectFrom("decks").selectAll().where("id", "=", id));
const touch = prepared(({ id, used_at }: Omit<DeckRow, "file">) =>
  db.updateTable("decks").set({ used_at }).where("id", "=", id),
);
const unused = (before: number) =>
  db
    .selectFrom("decks")
    .select("id")
    .where("used_at", "<", before)
    .where(sql<boolean>`not exists (select 1 from matches where deck_id = decks.id)`)
    .where(sql<boolean>`not exists (select 1 from gauntlets where deck_id = decks.id)`)
    .where(sql<boolean>`not exists (select 1 from tournaments where deck_id = decks.id)`)
    .limit(SWEPT_AT_A_TIME);
const deleteUnused = prepared(({ before }: { before: number }) =>
  db.deleteFrom("decks").where("used_at", "<", before).where("id", "in", unused(before)),
);

/** Published decks. One never changes, and it stays for as long as it is used or a stored match, gauntlet or tournament has it. */
export class Decks {
  readonly #store: Store;
  readonly #time: Time;

  constructor(store: Store, jobs: Jobs, time: Time) {
    this.#store = store;
    this.#time = time;
    jobs.every(HOUR, "sweep-decks", () =>
      store.write([required(deleteUnused({ before: time.now() - (DECK_DAYS + 1) * DAY }))]),
    );
  }

  async publish(file: DeckFile): Promise<{ id: string; isNew: boolean }> {
    const id = deckId(file);
    if (await this.#find(id)) return { id, isNew: false };
    await this.#store.write([insert({ id, used_at: this.#time.now(), file: JSON.stringify(file) })]);
    return { id, isNew: true };
  }

  readonly read = async (id: string): Promise<DeckFile> => {
    const json = isId(id) && (await this.#find(id));
    if (!json) throw new Refused(404, { kind: "no-such-deck", values: { days: DECK_DAYS } });
    const file = JSON.parse(json) as DeckFile;
    return deckFrom(file).file ?? file;
  };

  /** `null` unless the path is that of a deck. A page opens without its preview while the store is down. */
  async previewOf(path: string): Promise<(() => Preview) | null> {
    const id = /^\/d\/(\w+)/.exec(path)?.[1];
    const file = id ? await this.read(id).catch(() => null) : null;
    return file && (() => deckPreview(file));
  }

  /** Finding a deck counts as using it, so the sweep cannot take one that a match is about to be made on. */
  async #find(id: string): Promise<string | null> {
    const [row] = await this.#store.read(select({ id }));
    const now = this.#time.now();
    if (!row) return null;
    const isKept = now - row.used_at < DAY || (await this.#store.write([required(touch({ id, used_at: now }))]));
    return isKept ? row.file : null;
  }
}
