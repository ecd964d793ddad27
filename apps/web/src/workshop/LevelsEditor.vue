<script setup lang="ts">
import { DECK_LIMITS, deckFrom, DIFFICULTY_IDS, type Difficulty, type Level } from "@hvt/rules";
import { DIFFICULTY_NAMES } from "@hvt/text";
import { t } from "@hvt/text/words/workshop";
import { difficultyText } from "../ui/wording.ts";
import { useBench } from "./bench.ts";
import NumberChoice from "./forms/NumberChoice.vue";

const emit = defineEmits<{ edited: [difficulty: Difficulty] }>();
const bench = useBench();
const printed = deckFrom(null).difficulties;
const FIELDS: readonly (keyof Level)[] = ["operators", "hp", "shots"];

function rangeOf(field: keyof Level): readonly [number, number] {
  const [least, most] = DECK_LIMITS.level[field];
  return [least, field === "operators" ? Math.min(most, bench.whole.operators.length) : most];
}

function set(id: Difficulty, field: keyof Level, value: number): void {
  const { difficulties } = bench.whole;
  bench.change({ ...bench.whole, difficulties: { ...difficulties, [id]: { ...difficulties[id], [field]: value } } });
  emit("edited", id);
}
</script>

<template>
  <div class="stack">
    <section v-for="id in DIFFICULTY_IDS" :key="id" class="panel" :aria-label="DIFFICULTY_NAMES[id]">
      <header>
        <h2 class="heading">{{ DIFFICULTY_NAMES[id] }}</h2>
        <p class="muted">{{ difficultyText(bench.whole.difficulties[id]) }}</p>
      </header>
      <div v-for="field in FIELDS" :key="field" class="labelled" :class="field">
        <span class="caption">{{ t(`level.${field}`) }}</span>
        <NumberChoice
          :label="t(`level.${field}`)"
          :value="bench.whole.difficulties[id][field]"
          :printed="printed[id][field]"
          :range="rangeOf(field)"
          @change="set(id, field, $event)"
        />
      </div>
    </section>
  </div>
</template>

<style scoped>
section {
  display: flex;
  flex-wrap: wrap;
  gap: 12px 16px;
  padding: 14px 16px 16px;
}
header {
  flex-basis: 100%;
}
.operators {
  flex: 4 1 176px;
}
.hp {
  flex: 6 1 264px;
}
.shots {
  flex: 3 1 132px;
}
</style>
