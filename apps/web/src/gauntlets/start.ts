import type { GauntletRequest } from "@hvt/protocol";
import { preferences } from "../device/preferences.ts";
import { browserStorage, tabStorage } from "../device/storage.ts";
import { attempt, newPledge } from "../session/attempt.ts";
import { holdSeat } from "../session/seats.ts";
import { router } from "../ui/router.ts";
import { gauntlets } from "./server.ts";

/** Has the team of a new gauntlet dealt, and goes to the table. */
export async function setGauntlet(settings: Omit<GauntletRequest, "name" | "key">): Promise<void> {
  const order = { name: preferences.name, ...settings };
  const { id } = await attempt(
    { storage: tabStorage, name: "gauntlet", order },
    () => null,
    (key) => gauntlets.begin({ ...order, key }),
  );
  await router.push(`/g/${id}/set`);
}

/** Begins this player's run, or goes back to it. */
export async function runGauntlet(gauntletId: string): Promise<void> {
  const run = await attempt({ storage: browserStorage, name: `run.${gauntletId}` }, newPledge, async (_key, pledge) => {
    const { id, seat, token, seedUnused } = await gauntlets.run(gauntletId, { name: preferences.name, ...pledge });
    holdSeat(id, { seat, token, pledge: seedUnused ? undefined : pledge }, null);
    return id;
  });
  await router.push(`/m/${run}`);
}
