import type { Deck } from "@hvt/rules";
import { wordedFaces } from "@hvt/text";
import { computed, inject, provide, type ComputedRef, type InjectionKey } from "vue";

const DECK: InjectionKey<ComputedRef<Deck>> = Symbol("deck");

export function provideDeck(deck: () => Deck): void {
  provide(DECK, computed(deck));
}

/** Like `useDeck`, with only names, roles and skills translated. The home page has no room for the rest. */
export function useDeckFaces(): ComputedRef<Deck> {
  const deck = inject(DECK);
  if (!deck) throw new Error("This component belongs inside one that provides a deck.");
  return computed(() => wordedFaces(deck.value));
}
