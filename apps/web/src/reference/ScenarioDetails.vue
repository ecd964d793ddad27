<script setup lang="ts">
import type { ScenarioId } from "@hvt/rules";
import { ordersText } from "@hvt/text";
import { t } from "@hvt/text/words/reference";
import { computed } from "vue";
import ScenarioArt from "../art/ScenarioArt.vue";
import ScenarioChanges from "../cards/ScenarioChanges.vue";
import { useDeck } from "../ui/deck.ts";

const { id } = defineProps<{ id: ScenarioId }>();
const deck = useDeck();
const scenario = computed(() => deck.value.scenarios.get(id));
</script>

<template>
  <ScenarioArt class="view" :scenario="id" :chosen-emblem="deck.scenarios.get(id).emblem" />
  <div class="labelled">
    <p class="caption">{{ scenario.place }}</p>
    <p class="orders">{{ ordersText(scenario) }}</p>
    <p v-if="scenario.text">{{ scenario.text }}</p>
    <ScenarioChanges :id />
    <p v-if="!scenario.changes" class="muted">{{ t("scenario.noChange") }}</p>
  </div>
</template>

<style scoped>
.view {
  aspect-ratio: 16 / 9;
  border: 6px solid #d8c79e;
  border-radius: 12px 28px 12px 12px;
}
.orders {
  font-size: 17px;
}
</style>
