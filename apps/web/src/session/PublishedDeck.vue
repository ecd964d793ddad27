<script setup lang="ts">
import { deckFrom, underScenario, type ScenarioId } from "@hvt/rules";
import { t } from "@hvt/text/words/deckPage";
import { provideDeck } from "../ui/deck.ts";
import LoadTrouble from "../ui/LoadTrouble.vue";
import { useLoad } from "./load.ts";
import { api } from "./server.ts";

/** Draws its content from the deck with this id, or with none from the standard deck. The id must not change. */
const { id, scenario } = defineProps<{ id?: string; scenario?: ScenarioId | null }>();

const load = id ? useLoad(() => api.deck(id)) : null;
provideDeck(() => {
  const deck = deckFrom(load?.value);
  return scenario ? underScenario(deck, scenario) : deck;
});
</script>

<template>
  <slot v-if="!load || load.value" />
  <p v-else-if="load.refusal" class="error" role="alert">{{ load.refusal }}</p>
  <LoadTrouble v-else-if="load.trouble">{{ t("trouble") }}</LoadTrouble>
  <p v-else class="muted" role="status">{{ t("opening") }}</p>
</template>
