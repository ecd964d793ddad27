import type { MatchRecord } from "@hvt/rules";
import { DELETED_NAME, NAMELESS } from "@hvt/text";
import { isId } from "../common/keys.ts";
import { Refused } from "../common/refused.ts";
import { DAY } from "../common/time.ts";
import { prepared } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { db, deckColumn, recordIn, type GauntletRow } from "./tables.ts";

export interface Gauntlet {
  readonly id: string;
  readonly builderId: string | null;
  /** `null` for a daily mission. */
  readonly builder: string | null;
  readonly builderHandle: string | null;
  readonly day: number | null;
  readonly deckId: string | null;
  /** Its set-up, hidden cards and all. */
  readonly record: MatchRecord;
  /** `null` until the cards are locked in. */
  readonly closesAt: number | null;
}

export interface SetGauntlet extends Gauntlet {
  readonly closesAt: number;
}

const select = prepared(({ id }: { id: string }) =>
  db
    .selectFrom("gauntlets")
    .leftJoin("players", "players.id", "builder_id")
    .selectAll("gauntlets")
    .select(["players.id as living_id", "handle", "banned", deckColumn])
    .where("gauntlets.id", "=", id),
);

/** It changes no row if the id or the day is taken. */
export const insertGauntlet = prepared(
  ({ id, builder_id, builder_name, day, deck_id, record, created_at, closes_at }: GauntletRow) =>
    db
      .insertInto("gauntlets")
      .values({ id, builder_id, builder_name, day, deck_id, record, created_at, closes_at })
      .onConflict((conflict) => conflict.doNothing()),
);

/** A guest who has set or run a gauntlet has played, even with no match left to show for it, and so is never swept. */
export const keepPlayer = prepared(({ id }: { id: string }) =>
  db.updateTable("players").set({ sweep_at: null }).where("id", "=", id),
);

export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

export function dateOf(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, "YYYY-MM-DD".length);
}

export function noSuchGauntlet(): Refused {
  return new Refused(404, { kind: "no-such-gauntlet" });
}

export async function findGauntlet(store: Store, id: string): Promise<Gauntlet | null> {
  const [row] = isId(id) ? await store.read(select({ id })) : [];
  if (!row) return null;
  const name = row.banned ? NAMELESS : (row.handle ?? row.builder_name);
  return {
    id,
    builderId: row.living_id,
    builder: row.day !== null ? null : row.living_id ? name : DELETED_NAME,
    builderHandle: row.banned ? null : row.handle,
    day: row.day,
    deckId: row.deck_id,
    record: recordIn(row),
    closesAt: row.closes_at,
  };
}

/** One that can be shown: its cards are locked in, and it is not a mission made by a process whose clock is ahead. */
export async function readGauntlet(store: Store, id: string, now: number): Promise<SetGauntlet> {
  const gauntlet = await findGauntlet(store, id);
  if (!gauntlet?.closesAt || (gauntlet.day ?? 0) > dayOf(now)) throw noSuchGauntlet();
  return { ...gauntlet, closesAt: gauntlet.closesAt };
}
