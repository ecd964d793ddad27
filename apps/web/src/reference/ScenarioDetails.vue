<script setup lang="ts">
import type { ScenarioId } from "@hvt/rules";
import { computed } from "vue";
import ScenarioArt from "../art/ScenarioArt.vue";
import { useDeck } from "../ui/deck.ts";

const { id } = defineProps<{ id: ScenarioId }>();
const deck = useDeck();
const scenario = computed(() => deck.value.scenarios.get(id));
</script>

<template>
  <ScenarioArt class="view" :scenario="id" />
  <div class="labelled">
    <p class="caption">{{ scenario.place }}</p>
    <p class="orders">{{ scenario.goal }}. {{ scenario.twist }}.</p>
    <p class="muted">A scenario sets the scene. It changes no number.</p>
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
