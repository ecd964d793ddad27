import type { CreateRequest } from "@hvt/protocol";
import { deckFrom, FIELD_CONDITIONS, isGeneric, withPool, type DeckFile } from "@hvt/rules";
import { POOL_DECK_NAME } from "@hvt/text";
import { api } from "./server.ts";
import type { Setup } from "./setup.ts";

/** The deck that a set-up is played on, before any pool. One that is given takes the place of the choice. */
export function chosenDeck({ conditions }: Pick<Setup, "conditions">, given?: DeckFile): DeckFile | undefined {
  return given ?? (conditions ? FIELD_CONDITIONS : undefined);
}

/** Publishes the set-up's deck, and gives what a request needs in order to be played on it. */
export async function deckRequest(setup: Setup, given?: DeckFile): Promise<Partial<CreateRequest>> {
  const { limitsPool, pool, options } = setup;
  const file = chosenDeck(setup, given);
  if (!limitsPool) return { deck: file && (await api.publishDeck(file)) };
  const { operators } = deckFrom(file);
  const roster = pool.some((id) => isGeneric(operators.get(id))) ? "all" : "named";
  const deck = await api.publishDeck(withPool(file ?? { deck: 1, name: POOL_DECK_NAME }, pool));
  return { deck, options: { ...options, roster } };
}
