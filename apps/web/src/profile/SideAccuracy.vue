<script setup lang="ts">
import type { AccuracyBySide } from "@hvt/protocol";
import { SIDES } from "@hvt/rules";
import { t } from "@hvt/text/words/rating";
import SideAvatar from "../ui/SideAvatar.vue";
import { accuracyText } from "./wording.ts";

defineProps<{ sides: AccuracyBySide }>();
</script>

<template>
  <ul class="stack">
    <li v-for="side in SIDES" :key="side" :class="side">
      <SideAvatar :side />
      <p>{{ t(`as.${side}`) }}</p>
      <b>{{ accuracyText(sides[side]) }}</b>
      <i class="keeps-colours"><i :style="{ width: `${100 * (sides[side] ?? 0)}%` }" /></i>
    </li>
  </ul>
</template>

<style scoped>
li {
  --side-colour: var(--operators);
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: end;
  gap: 4px 10px;
}
li.hvt {
  --side-colour: var(--hvt);
}
li > :first-child {
  grid-row: span 2;
}
b {
  font: 700 24px/1 var(--display);
}
i {
  display: block;
  grid-column: span 2;
  height: 8px;
  border-radius: 4px;
  background: var(--miss);
}
i i {
  background: var(--side-colour);
}
</style>
