import { DIFFICULTY_IDS } from "../settings.ts";
import type { OperatorId } from "./cards.ts";
import type { DeckFile } from "./deck-file.ts";
import type { Deck } from "./deck.ts";
import { STANDARD_DECK } from "./standard-deck.ts";

/** A deck must be able to deal each of its difficulties. */
export function smallestPool({ difficulties }: Deck): number {
  return Math.max(...DIFFICULTY_IDS.map((id) => difficulties[id].operators));
}

/** This deck with no operators but those of the pool. Play it with the roster `all`. */
export function withPool(file: DeckFile, pool: readonly OperatorId[]): DeckFile {
  const outsiders = STANDARD_DECK.operators.ids.filter((id) => !pool.includes(id));
  return {
    ...file,
    ...(file.operators && { operators: file.operators.filter(({ id }) => pool.includes(id)) }),
    remove: [...new Set([...(file.remove ?? []), ...outsiders])],
  };
}
