import type { BlockedPlayer } from "@hvt/protocol";
import { isId } from "../common/keys.ts";
import { Refused } from "../common/refused.ts";
import { prepared, type Query } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { byId } from "./rows.ts";
import { db, type BlockRow } from "./tables.ts";

const MOST_BLOCKS = 500;

const insert = prepared(({ player_id, blocked_id, created_at }: BlockRow) =>
  db
    .insertInto("blocks")
    .values({ player_id, blocked_id, created_at })
    .onConflict((conflict) => conflict.doNothing()),
);
const remove = prepared(({ player_id, blocked_id }: Omit<BlockRow, "created_at">) =>
  db.deleteFrom("blocks").where("player_id", "=", player_id).where("blocked_id", "=", blocked_id),
);
const selectEitherWay = prepared(({ id }: { id: string }) =>
  db
    .selectFrom("blocks")
    .selectAll()
    .where((is) => is.or([is("player_id", "=", id), is("blocked_id", "=", id)])),
);
const selectBlocked = prepared(({ id }: { id: string }) =>
  db
    .selectFrom("blocks")
    .innerJoin("players", "players.id", "blocks.blocked_id")
    .select(["id", "name", "handle"])
    .where("player_id", "=", id)
    .orderBy("blocks.created_at", "desc"),
);

export async function blocksOf(store: Store, id: string): Promise<{ blocked: string[]; blockers: string[] }> {
  const rows = await store.read(selectEitherWay({ id }));
  return {
    blocked: rows.map(({ blocked_id }) => blocked_id).filter((other) => other !== id),
    blockers: rows.map(({ player_id }) => player_id).filter((other) => other !== id),
  };
}

export function blockedPlayers(store: Store, id: string): Promise<BlockedPlayer[]> {
  return store.read(selectBlocked({ id }));
}

export async function block(store: Store, row: BlockRow): Promise<void> {
  const { player_id, blocked_id } = row;
  if (blocked_id === player_id) throw new Refused(400, { kind: "block-self" });
  if (!isId(blocked_id) || (await store.read(byId({ id: blocked_id }))).length === 0)
    throw new Refused(404, { kind: "no-such-player" });
  if ((await blocksOf(store, player_id)).blocked.length >= MOST_BLOCKS)
    throw new Refused(409, { kind: "too-many-blocks", values: { most: MOST_BLOCKS } });
  await store.write([insert(row)]);
}

export async function unblock(store: Store, player_id: string, blocked_id: string): Promise<void> {
  if (isId(blocked_id)) await store.write([remove({ player_id, blocked_id })]);
}

/** A guest's blocks hold for the player that they sign in as, in both directions. */
export async function copyingBlocks(store: Store, guestId: string, playerId: string): Promise<Query[]> {
  const moved = (id: string) => (id === guestId ? playerId : id);
  return (await store.read(selectEitherWay({ id: guestId })))
    .map((row) => ({ ...row, player_id: moved(row.player_id), blocked_id: moved(row.blocked_id) }))
    .filter(({ player_id, blocked_id }) => player_id !== blocked_id)
    .map(insert);
}
