<script setup lang="ts">
import { points } from "@hvt/text";
import { t } from "@hvt/text/words/debrief";
import { callPlace, moveText } from "./calls.ts";
import type { Call } from "./debrief.ts";
import GradeMark from "./GradeMark.vue";
import { costliestFirst } from "./mistakes.ts";

defineProps<{ calls: readonly Call[] }>();
</script>

<template>
  <ol :aria-label="t('call.list')">
    <li v-for="call in costliestFirst(calls)" :key="`${call.leg} ${call.step}`">
      <button @click="call.see">
        <GradeMark :grade="call.grade" />
        <span>
          {{ moveText(call.before, call.played) }}
          <small class="muted">{{ callPlace(call) }}</small>
        </span>
        <b>{{ t("points", { points: points(call.cost) }) }}</b>
      </button>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  column-gap: 8px;
}
li,
button {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
}
button {
  align-items: center;
  width: 100%;
  min-height: 44px;
  border-top: 1px solid var(--panel-line);
  text-align: start;
}
button:hover {
  background: var(--raised);
}
span {
  overflow-wrap: anywhere;
}
small {
  display: block;
  font-size: 12px;
}
</style>
