import { DIFFICULTY_IDS } from "../settings.ts";
import {
  CARD_LISTS,
  DECK_FORMAT,
  DECK_LIMITS,
  type AnyEntry,
  type CardList,
  type DeckFile,
  type Entries,
} from "./deck-file.ts";
import { deckFrom } from "./deck-from.ts";
import type { Deck } from "./deck.ts";
import { sameJson } from "./differences.ts";
import { entriesOf } from "./entries.ts";

/** A deck with every card written out, as an editor or a spreadsheet shows it. */
export interface WholeDeck extends Entries, Pick<DeckFile, "name" | "text">, Pick<Deck, "difficulties"> {}

/** Lists of archetypes, whose order means nothing. */
const SETS = ["good", "ordinary", "archetypes"];
/** Leaves room for a number. */
const STEM_LENGTH = DECK_LIMITS.id - 8;

export function wholeDeckOf(file: DeckFile): WholeDeck {
  const deck = deckFrom(file);
  return { name: file.name, text: file.text, difficulties: deck.difficulties, ...entriesOf(deck) };
}

function withSortedSets(entry: AnyEntry): unknown {
  return JSON.parse(
    JSON.stringify(entry, (key, value: unknown) =>
      SETS.includes(key) && Array.isArray(value) ? value.toSorted() : value,
    ),
  );
}

/** The file that states only what differs from the standard deck. It is not checked. */
export function deckFileOf(whole: WholeDeck): DeckFile {
  const standard = deckFrom(null);
  const printed = entriesOf(standard);
  const differing = (list: CardList) =>
    whole[list].filter((entry) => {
      const old = printed[list].find(({ id }) => id === entry.id);
      return !old || !sameJson(withSortedSets(old), withSortedSets(entry));
    });
  const remove = CARD_LISTS.flatMap((list) =>
    printed[list].map(({ id }) => id).filter((id) => !whole[list].some((entry) => entry.id === id)),
  );
  const levels = DIFFICULTY_IDS.filter((id) => !sameJson(whole.difficulties[id], standard.difficulties[id]));
  const file = {
    deck: DECK_FORMAT,
    name: whole.name,
    ...(whole.text && { text: whole.text }),
    ...Object.fromEntries(
      CARD_LISTS.map((list) => [list, differing(list)] as const).filter(([, cards]) => cards.length),
    ),
    ...(remove.length > 0 && { remove }),
    ...(levels.length > 0 && { difficulties: Object.fromEntries(levels.map((id) => [id, whole.difficulties[id]])) }),
  };
  return JSON.parse(JSON.stringify(file)) as DeckFile;
}

/** A name as an id or a file name would spell it. It is empty for a name with no Latin letter or digit. */
export function slugOf(name: string): string {
  const plain = name
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();
  return (plain.match(/[a-z0-9]+/g) ?? []).join("-").slice(0, STEM_LENGTH);
}

/** An id for a new card of this name, which neither these cards nor the standard ones have. */
export function freshId(name: string, taken: readonly string[]): string {
  const used = new Set([...taken, ...idsOf(entriesOf(deckFrom(null)))]);
  const stem = slugOf(name) || "card";
  let id = stem;
  for (let number = 2; used.has(id); number++) id = `${stem}-${number}`;
  return id;
}

export function idsOf(entries: Entries): string[] {
  return CARD_LISTS.flatMap((list) => entries[list].map(({ id }) => id));
}
