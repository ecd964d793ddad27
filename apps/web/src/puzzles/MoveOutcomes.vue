<script setup lang="ts">
import type { Faces, Outcome, Side } from "@hvt/rules";
import type { Branch } from "@hvt/solver/puzzles";
import DieStrip from "../rolls/DieStrip.vue";
import { OUTCOMES } from "../rolls/outcomes.ts";
import { chanceText } from "./words.ts";

defineProps<{
  title: string;
  move: string;
  side: Side;
  value: number;
  /** The roll that shows the move's effect, and what it is if it is not the move's own. */
  strip?: { faces: Faces<Outcome>; label?: string };
  branches: readonly Branch[];
}>();
</script>

<template>
  <figure>
    <figcaption>
      <span class="caption">{{ title }}</span> <span class="move">{{ move }}</span> <b>{{ chanceText(side, value) }}</b>
    </figcaption>
    <DieStrip v-if="strip" :faces="strip.faces" />
    <p v-if="strip?.label" class="label">{{ strip.label }}</p>
    <ul v-if="branches.length">
      <li v-for="branch in branches" :key="branch.outcome" :style="{ gridColumn: `span ${branch.faces.length}` }">
        <span class="spoken">{{ OUTCOMES[branch.outcome].word }}: </span>{{ chanceText(side, branch.value) }}
      </li>
    </ul>
  </figure>
</template>

<style scoped>
figure {
  --tile: 38px;
  display: grid;
  align-content: start;
  gap: 3px;
  min-width: 0;
  margin: 0;
}
figcaption {
  display: flex;
  align-items: baseline;
  gap: 6px;
  font-size: 14px;
}
.move {
  flex: 1;
}
b {
  font-size: 17px;
}
ul {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 4px;
}
li,
.label {
  font-size: 13px;
  text-align: center;
}
li {
  border-top: 2px solid var(--decision);
}
</style>
