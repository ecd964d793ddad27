import { entriesOf, type Deck } from "@hvt/rules";

/** The fields that no rule reads. */
const WORDS = new Set(
  "name text emblem callsign faction skills surname role skill skillFocus place goal twist".split(" "),
);

/** The same for two decks that differ only in their words and art. */
export function playKey(deck: Deck): string {
  return JSON.stringify([deck.difficulties, entriesOf(deck)], (key, value: unknown) =>
    WORDS.has(key) ? undefined : value,
  );
}
