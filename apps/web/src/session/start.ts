import type { CreateRequest } from "@hvt/protocol";
import type { DeckFile } from "@hvt/rules";
import { withWords } from "../device/language.ts";
import { preferences } from "../device/preferences.ts";
import { tabStorage } from "../device/storage.ts";
import { router } from "../ui/router.ts";
import { attempt, newPledge } from "./attempt.ts";
import { holdSeat } from "./seats.ts";
import { api } from "./server.ts";
import {
  changesDeck,
  requestFor,
  savedSetup,
  sidesFor,
  usualOptions,
  type MatchKind,
  type Setup,
  type SideChoice,
} from "./setup.ts";

/** Makes a match and goes to it. */
async function startMatch(request: Omit<CreateRequest, "name">): Promise<void> {
  const order = { name: preferences.name, ...request };
  const made = await attempt({ storage: tabStorage, name: "create", order }, newPledge, async (key, pledge) => {
    const { id, code, seat, token } = await api.create({ ...order, ...pledge, key });
    holdSeat(id, { seat, token, pledge }, code);
    return id;
  });
  await router.push(`/m/${made}`);
}

/** Makes the match that a dialog's choices describe, on this deck if one is given. */
export async function startSetup(kind: MatchKind, setup: Setup, file?: DeckFile): Promise<void> {
  const request = requestFor(kind, setup);
  if (!file && !changesDeck(setup)) return startMatch(request);
  const { deckRequest } = await withWords(import("./deck-choice.ts"));
  return startMatch({ ...request, rated: false, ...(await deckRequest(setup, file)) });
}

/** A duel with a bot, under the usual rules for that choice of side unless others are given. */
export function playBot({
  side,
  ...request
}: Partial<Omit<CreateRequest, "side">> & { side: SideChoice }): Promise<void> {
  const { difficulty, strength } = savedSetup("bot");
  const rules = { difficulty, options: usualOptions(side) };
  return startMatch({ mode: "duel", opponent: "bot", ...sidesFor(side), ...rules, strength, ...request });
}
