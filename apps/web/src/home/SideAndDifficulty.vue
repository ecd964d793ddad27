<script setup lang="ts">
import { DIFFICULTY_IDS, whyNotSettings, type Mode } from "@hvt/rules";
import { DIFFICULTY_NAMES } from "@hvt/text";
import { preferences } from "../device/preferences.ts";
import { useDeck } from "../ui/deck.ts";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import { SIDE_NAMES } from "../ui/wording.ts";

const { mode } = defineProps<{ mode: Mode; hideLabels?: boolean }>();
const deck = useDeck();

const SIDES = [
  ["operators", SIDE_NAMES.operators],
  ["hvt", SIDE_NAMES.hvt],
  ["random", "Random"],
] as const;
const playable = DIFFICULTY_IDS.filter((difficulty) => !whyNotSettings({ deck: deck.value, mode, difficulty }));
const levels = playable.map((id) => [id, DIFFICULTY_NAMES[id]] as const);
if (!playable.includes(preferences.difficulty)) preferences.difficulty = playable.at(-1) ?? "medium";
</script>

<template>
  <div class="choices">
    <SegmentedChoice
      v-if="mode === 'duel'"
      v-model="preferences.side"
      label="Your side"
      :hide-label="hideLabels"
      :choices="SIDES"
    />
    <SegmentedChoice
      v-model="preferences.difficulty"
      label="Difficulty for the operators"
      :hide-label="hideLabels"
      :choices="levels"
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
