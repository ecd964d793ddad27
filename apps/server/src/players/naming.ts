import { HANDLE_LENGTH, isHandle } from "@hvt/protocol";
import { likenessOf, looksLikeBot } from "../common/handles.ts";
import { Refused } from "../common/refused.ts";
import type { Store } from "../store/store.ts";
import { byLikeness } from "./rows.ts";
import type { PlayerRow } from "./tables.ts";

export function hasHandle(player: PlayerRow, handle: string): boolean {
  return player.handle?.toLowerCase() === handle.toLowerCase();
}

/** In any letter case, and with or without the @. */
export async function playerCalled(store: Store, typed: string): Promise<PlayerRow | undefined> {
  const handle = typed.trim().replace(/^@/, "");
  const [player] = await store.read(byLikeness({ likeness: likenessOf(handle) }));
  return player && hasHandle(player, handle) ? player : undefined;
}

/** Refuses a handle that this player cannot have. */
export async function requireFreeHandle(store: Store, handle: string, playerId: string): Promise<void> {
  if (!isHandle(handle)) throw new Refused(400, { kind: "bad-handle", values: HANDLE_LENGTH });
  if (looksLikeBot(handle)) throw new Refused(409, { kind: "handle-of-bot" });
  const [holder] = await store.read(byLikeness({ likeness: likenessOf(handle) }));
  if (!holder?.handle || holder.id === playerId) return;
  if (hasHandle(holder, handle)) throw new Refused(409, { kind: "handle-taken" });
  throw new Refused(409, { kind: "handle-look-alike", values: { handle: holder.handle } });
}
