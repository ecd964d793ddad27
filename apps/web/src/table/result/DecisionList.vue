<script setup lang="ts">
import { pointValues } from "@hvt/text";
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
        <span class="move">
          {{ moveText(call.before, call.played) }}
          <small class="muted">{{ callPlace(call) }}</small>
        </span>
        <b>{{ t("points", pointValues(call.cost)) }}</b>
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
/* Between a long grade and its cost, a phone would leave the move one word to a line. */
@media (width < 480px) {
  ol {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  button {
    padding-block: 6px;
  }
  .move {
    grid-area: 2 / 1 / auto / -1;
  }
  button > :last-child {
    text-align: end;
  }
}
</style>
