<script setup lang="ts">
import { DIFFICULTY_IDS, whyNotSettings, type Difficulty, type Mode, type Side } from "@hvt/rules";
import { DIFFICULTY_NAMES } from "@hvt/text";
import { useDeck } from "../ui/deck.ts";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import { SIDE_NAMES } from "../ui/wording.ts";

const { mode } = defineProps<{ mode: Mode }>();
const side = defineModel<Side | "random">("side", { required: true });
const difficulty = defineModel<Difficulty>("difficulty", { required: true });
const deck = useDeck();

const SIDES = [
  ["operators", SIDE_NAMES.operators],
  ["hvt", SIDE_NAMES.hvt],
  ["random", "Random"],
] as const;
const playable = DIFFICULTY_IDS.filter((id) => !whyNotSettings({ deck: deck.value, mode, difficulty: id }));
const levels = playable.map((id) => [id, DIFFICULTY_NAMES[id]] as const);
if (!playable.includes(difficulty.value)) difficulty.value = playable.at(-1) ?? "medium";
</script>

<template>
  <div class="choices">
    <SegmentedChoice v-if="mode === 'duel'" v-model="side" label="Your side" :choices="SIDES" />
    <SegmentedChoice v-model="difficulty" label="Difficulty for the operators" :choices="levels" />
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
