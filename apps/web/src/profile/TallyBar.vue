<script setup lang="ts">
import type { Tally } from "@hvt/protocol";
import { OUTCOME_NAMES } from "./wording.ts";

defineProps<{ tally: Tally }>();
</script>

<template>
  <dl>
    <div v-for="(name, outcome) in OUTCOME_NAMES" :key="outcome" :class="outcome">
      <dt class="caption">{{ name }}</dt>
      <dd>{{ tally[outcome] }}</dd>
    </div>
  </dl>
  <p class="bar keeps-colours" aria-hidden="true">
    <i v-for="(_, outcome) in OUTCOME_NAMES" :key="outcome" :class="outcome" :style="{ flexGrow: tally[outcome] }" />
  </p>
</template>

<style scoped>
dl {
  display: flex;
  justify-content: space-between;
}
dd {
  font: 700 38px/1 var(--display);
}
.win {
  color: var(--clear);
}
.draw {
  color: var(--muted);
  text-align: center;
}
.loss {
  color: var(--hvt);
  text-align: right;
}
.bar {
  display: flex;
  height: 8px;
  margin-top: -4px;
  overflow: hidden;
  border-radius: 4px;
  background: var(--miss);
}
i {
  background: currentColor;
}
</style>
