<script setup lang="ts">
import type { ScenarioId } from "@hvt/rules";
import AppIcon from "../ui/AppIcon.vue";
import { useDeck } from "../ui/deck.ts";

defineProps<{ id: ScenarioId }>();
const deck = useDeck();
</script>

<template>
  <span class="scenario">
    <span class="caption"><AppIcon name="clipboard-list" /> Scenario</span>
    <b class="heading">{{ deck.scenarios.get(id).name }}</b>
    <span>{{ deck.scenarios.get(id).goal }}. {{ deck.scenarios.get(id).twist }}.</span>
    <b class="place">{{ deck.scenarios.get(id).place }}</b>
  </span>
</template>

<style scoped>
.scenario {
  display: flex;
  flex-direction: column;
  gap: 8px;
  width: var(--card-width, 100%);
  padding: 12px;
  aspect-ratio: 5 / 7;
  border-radius: 4px 26px 12px 12px;
  background: linear-gradient(160deg, #e4d5b0, #cdb98a);
  box-shadow: var(--card-shadow);
  color: var(--ink);
  font-size: 13px;
  text-align: start;
}
.caption {
  color: #3f3d34;
}
.heading {
  font-size: 20px;
}
.place {
  margin-top: auto;
  padding-top: 6px;
  border-top: 1px dashed var(--soft-ink);
  font-size: 12px;
}
</style>
