import type { BlockedPlayer } from "@hvt/protocol";
import { shallowRef } from "vue";
import { account, enrol, knownMe } from "./player.ts";

/** `null` until the server has said. */
export const blocked = shallowRef<readonly BlockedPlayer[] | null>(null);

export async function loadBlocked(): Promise<void> {
  blocked.value = (await knownMe()) ? await account.blocked() : [];
}

export async function setBlocked(playerId: string, isBlocked: boolean): Promise<void> {
  await enrol();
  await account.setBlocked(playerId, isBlocked);
  blocked.value = await account.blocked();
}
