<script setup lang="ts">
import { lineText } from "@hvt/text";
import { ref, watch } from "vue";
import { describeTable } from "./describe.ts";
import { yourPrompt } from "./parts/prompt.ts";
import { useTable } from "./state/table.ts";

const { lines, myTurn, position, shown, names } = useTable();

// Each sentence is a new node, so that a screen reader speaks two identical misses twice.
const spoken = ref<string[]>([]);

watch([lines, myTurn, shown], ([now, mine, at], [before, wasMine, wasAt]) => {
  spoken.value.push(...now.slice(before.length).map(lineText));
  if (mine && (!wasMine || at !== wasAt)) spoken.value.push(`Your turn. ${yourPrompt(position.value).text}.`);
});
</script>

<template>
  <button class="ask btn small" @click="spoken.push(describeTable(position, names))">Describe the table</button>
  <div class="spoken" role="log" aria-live="polite" aria-label="Announcements">
    <p v-for="(sentence, index) in spoken" :key="index">{{ sentence }}</p>
  </div>
</template>

<style scoped>
.ask {
  position: fixed;
  z-index: 20;
  bottom: 12px;
  left: 12px;
}
.ask:not(:focus) {
  opacity: 0;
  pointer-events: none;
}
</style>
