<script setup lang="ts">
import type { ScenarioId } from "@hvt/rules";
import { computed } from "vue";
import { paletteStyle } from "../art/look.ts";
import { scenarioLook } from "../art/scenario-looks.ts";
import ScenarioArt from "../art/ScenarioArt.vue";
import { useDeck } from "../ui/deck.ts";
import ScenarioChanges from "./ScenarioChanges.vue";

const { id } = defineProps<{ id: ScenarioId }>();
const deck = useDeck();
const scenario = computed(() => deck.value.scenarios.get(id));
</script>

<template>
  <span class="scenario" :style="paletteStyle(scenarioLook(id).palette)">
    <ScenarioArt class="window" :scenario="id" :chosen-emblem="scenario.emblem" />
    <span class="plate"
      ><b class="clamped">{{ scenario.name }}</b> <span>{{ scenario.place }}</span></span
    >
    <ScenarioChanges :id class="changes" :most="3" />
    <span v-if="!scenario.changes" class="orders">{{ scenario.goal }}</span>
  </span>
</template>

<style scoped>
.scenario {
  display: flex;
  flex: none;
  flex-direction: column;
  width: var(--card-width, 100%);
  padding: 6px 6px 0;
  container-type: inline-size;
  aspect-ratio: 5 / 7;
  border-radius: 12px 28px 12px 12px;
  background: linear-gradient(160deg, #e4d5b0, #cdb98a);
  box-shadow: var(--card-shadow);
  font-size: 12px;
  line-height: 1.15;
  text-align: start;
}
.window {
  flex: 1;
  border-radius: 7px 22px 0 0;
}
.plate {
  display: grid;
  overflow-wrap: anywhere;
  gap: 2px;
  margin-top: -1px;
  padding: 4px 7px 6px;
  border-radius: 0 0 7px 7px;
  background: var(--dark);
  color: var(--light);
}
.plate b {
  color: var(--text);
  font: 700 clamp(16px, 10.5cqw, 23px) / 1 var(--display);
  letter-spacing: 0.02em;
  text-transform: uppercase;
}
.changes {
  padding: 5px 2px 6px;
  color: var(--ink);
}
.orders {
  display: grid;
  align-items: center;
  min-height: 36px;
  padding: 0 4px;
  color: var(--ink);
  font-weight: 700;
  text-wrap: balance;
}
</style>
