import type { Deck } from "@hvt/rules";
import { worded } from "@hvt/text";
import { computed, type ComputedRef } from "vue";
import { useDeckFaces } from "./deck-faces.ts";

export { provideDeck } from "./deck-faces.ts";

/** The deck that cards are drawn from here, in the reader's language: at a table its position's, and elsewhere the site's. */
export function useDeck(): ComputedRef<Deck> {
  const deck = useDeckFaces();
  return computed(() => worded(deck.value));
}
