import type { CreateRequest } from "@hvt/protocol";
import { preferences } from "../device/preferences.ts";
import { tabStorage } from "../device/storage.ts";
import { router } from "../ui/router.ts";
import { attempt, newPledge } from "./attempt.ts";
import { holdSeat } from "./seats.ts";
import { api } from "./server.ts";
import { savedSetup } from "./setup.ts";

/** Makes a match and goes to it. */
export async function startMatch(request: Omit<CreateRequest, "name">): Promise<void> {
  const order = { name: preferences.name, ...request };
  const made = await attempt({ storage: tabStorage, name: "create", order }, newPledge, async (key, pledge) => {
    const { id, code, seat, token } = await api.create({ ...order, ...pledge, key });
    holdSeat(id, { seat, token, pledge }, code);
    return id;
  });
  await router.push(`/m/${made}`);
}

/** A duel with a bot under the standard rules. */
export function playBot(request: Partial<CreateRequest>): Promise<void> {
  const { side, difficulty, strength } = savedSetup("bot");
  return startMatch({ mode: "duel", opponent: "bot", side, difficulty, strength, ...request });
}
