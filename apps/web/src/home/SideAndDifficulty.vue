<script setup lang="ts">
import { DIFFICULTIES, DIFFICULTY_IDS } from "@hvt/rules";
import { preferences } from "../preferences.ts";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import { SIDE_NAMES } from "../ui/wording.ts";

defineProps<{ hideLabels?: boolean }>();

const SIDES = [
  ["operators", SIDE_NAMES.operators],
  ["hvt", SIDE_NAMES.hvt],
  ["random", "Random"],
] as const;
const LEVELS = DIFFICULTY_IDS.map((id) => [id, DIFFICULTIES[id].name] as const);
</script>

<template>
  <div class="choices">
    <SegmentedChoice v-model="preferences.side" label="Your side" :hide-label="hideLabels" :choices="SIDES" />
    <SegmentedChoice
      v-model="preferences.difficulty"
      label="Difficulty for the operators"
      :hide-label="hideLabels"
      :choices="LEVELS"
    />
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 10px;
}
.choices > * {
  flex: auto;
}
</style>
