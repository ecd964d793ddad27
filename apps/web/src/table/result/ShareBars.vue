<script setup lang="ts">
import { points } from "@hvt/text";
import { computed } from "vue";
import type { Share } from "./story.ts";

const { shares } = defineProps<{ shares: readonly Share[] }>();
const widest = computed(() => Math.max(0.001, ...shares.map(({ change }) => Math.abs(change))));
</script>

<template>
  <ul>
    <li v-for="{ part, name, change } in shares" :key="part">
      <span class="name">{{ name }}</span>
      <span class="track">
        <span :class="[part, { down: change < 0 }]" :style="{ width: `${(Math.abs(change) / widest) * 50}%` }" />
      </span>
      <b>{{ Math.abs(change) < 0.0005 ? "0" : `${change > 0 ? "+" : "−"}${points(change)}` }}</b>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 5fr 5fr 44px;
  align-items: center;
  gap: 8px;
  min-height: 32px;
}
.name {
  min-width: 0;
  line-height: 1.1;
  overflow-wrap: anywhere;
}
b {
  font: 700 21px var(--display);
  text-align: end;
}
.track {
  position: relative;
  height: 100%;
  background: linear-gradient(var(--control-line) 0 0) center / 1px 100% no-repeat;
}
.track span {
  position: absolute;
  inset: 7px auto 7px 50%;
  border-radius: 3px;
  background: var(--text);
}
.track .down {
  translate: -100%;
}
.track .operators {
  background: var(--decision);
}
.track .hvt {
  background: var(--hvt);
}
.track .hidden {
  background: var(--secret);
}
</style>
