<script setup lang="ts">
import { DIFFICULTY_IDS, whyNotSettings, type Difficulty, type Mode } from "@hvt/rules";
import { DIFFICULTY_NAMES } from "@hvt/text";
import { t } from "@hvt/text/words/newMatch";
import type { SideChoice } from "../session/setup.ts";
import { useDeck } from "../ui/deck.ts";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import { SIDE_NAMES } from "../ui/wording.ts";

const { mode } = defineProps<{ mode: Mode }>();
/** Without it, there is no side to choose. */
const side = defineModel<SideChoice>("side");
const difficulty = defineModel<Difficulty>("difficulty", { required: true });
const deck = useDeck();

const sides = () =>
  [
    ["both", t("side.both")],
    ["operators", SIDE_NAMES.operators],
    ["hvt", SIDE_NAMES.hvt],
    ["random", t("side.random")],
  ] as const;
const playable = DIFFICULTY_IDS.filter(
  (id) => !whyNotSettings({ deck: deck.value, mode, difficulty: id, options: { roster: "all" } }),
);
const levels = () => playable.map((id) => [id, DIFFICULTY_NAMES[id]] as const);
if (!playable.includes(difficulty.value)) difficulty.value = playable.at(-1) ?? "medium";
</script>

<template>
  <div class="choices">
    <SegmentedChoice v-if="mode === 'duel' && side" v-model="side" :label="t('side')" :choices="sides()" />
    <SegmentedChoice v-model="difficulty" :label="t('difficulty')" :choices="levels()" />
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
