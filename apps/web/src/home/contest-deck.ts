import { deckFrom, usualRoster, type DeckFile, type Difficulty, type Options } from "@hvt/rules";
import { computed, reactive, ref, watchEffect, type Ref } from "vue";
import { useRoute } from "vue-router";
import { chosenDeck } from "../session/deck-choice.ts";
import { useLoad, type Load } from "../session/load.ts";
import { api } from "../session/server.ts";
import { provideDeck } from "../ui/deck.ts";

export interface ContestDeck {
  /** The address names a published deck, which takes the place of the choice. */
  readonly linked: Load<DeckFile> | null;
  conditions: boolean;
  readonly isReady: boolean;
  /** The id to send, or none for the standard deck. */
  publish(): Promise<string | undefined>;
}

/** The deck of a gauntlet or a tournament that is being made. The page's cards and rules are drawn from it. */
export function useContestDeck(difficulty: Ref<Difficulty>, options: Ref<Options>): ContestDeck {
  const { deck: id } = useRoute().query;
  const linked = typeof id === "string" ? useLoad(() => api.deck(id)) : null;
  const conditions = ref(false);
  const file = computed(() => chosenDeck({ conditions: conditions.value }, linked?.value ?? undefined));
  provideDeck(() => deckFrom(file.value));
  watchEffect(() => {
    const roster = usualRoster({ deck: deckFrom(file.value), difficulty: difficulty.value });
    if (options.value.roster === "named" && roster !== "named") options.value = { ...options.value, roster };
  });
  return reactive({
    linked,
    conditions,
    isReady: computed(() => !linked || linked.value !== null),
    publish: async () => file.value && api.publishDeck(file.value),
  });
}
