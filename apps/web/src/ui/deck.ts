import type { Deck } from "@hvt/rules";
import { computed, inject, provide, type ComputedRef, type InjectionKey } from "vue";

const DECK: InjectionKey<ComputedRef<Deck>> = Symbol("deck");

export function provideDeck(deck: () => Deck): void {
  provide(DECK, computed(deck));
}

/** The deck that cards are drawn from here: at a table its position's, and elsewhere the site's. */
export function useDeck(): ComputedRef<Deck> {
  const deck = inject(DECK);
  if (!deck) throw new Error("This component belongs inside one that provides a deck.");
  return deck;
}
