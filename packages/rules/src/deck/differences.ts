import { DIFFICULTY_IDS, type Difficulty } from "../settings.ts";
import { CARD_LISTS, type AnyEntry, type CardList, type Entries } from "./deck-file.ts";
import type { Deck, Level } from "./deck.ts";
import { entriesOf } from "./entries.ts";
import { STANDARD_DECK } from "./standard-deck.ts";

export type DeckDifference = Readonly<
  | { kind: "level"; difficulty: Difficulty; before: Level; after: Level }
  | { kind: "added" | "removed"; list: CardList; id: string; name: string }
  | {
      [List in CardList]: {
        kind: "changed";
        list: List;
        id: string;
        name: string;
        before: Entries[List][number];
        after: Entries[List][number];
        /** The entry's keys whose values differ. */
        fields: readonly string[];
      };
    }[CardList]
>;

/** Whether two JSON values are equal, whatever the order of their keys. */
export function sameJson(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  return Object.keys({ ...one, ...other }).every((key) => sameJson(Reflect.get(one, key), Reflect.get(other, key)));
}

function inList(list: CardList, old: readonly AnyEntry[], now: readonly AnyEntry[]): DeckDifference[] {
  const stated = now.flatMap((after): DeckDifference[] => {
    const { id, name } = after;
    const before = old.find((entry) => entry.id === id);
    if (!before) return [{ kind: "added", list, id, name }];
    const fields = Object.keys({ ...before, ...after }).filter(
      (key) => !sameJson(Reflect.get(before, key), Reflect.get(after, key)),
    );
    return fields.length > 0 ? [{ kind: "changed", list, id, name, before, after, fields } as DeckDifference] : [];
  });
  const gone = old.filter(({ id }) => !now.some((entry) => entry.id === id));
  return [...stated, ...gone.map(({ id, name }) => ({ kind: "removed", list, id, name }) as const)];
}

/** All that sets a deck apart from another: the difficulty table first, then each kind of card. */
export function deckDifferences(deck: Deck, from: Deck = STANDARD_DECK): DeckDifference[] {
  const levels = DIFFICULTY_IDS.flatMap((difficulty): DeckDifference[] => {
    const [before, after] = [from.difficulties[difficulty], deck.difficulties[difficulty]];
    return sameJson(before, after) ? [] : [{ kind: "level", difficulty, before, after }];
  });
  const [old, now] = [entriesOf(from), entriesOf(deck)];
  return [...levels, ...CARD_LISTS.flatMap((list) => inList(list, old[list], now[list]))];
}
