<script setup lang="ts">
import type { Grade } from "@hvt/solver/accuracy";
import { gradeName, GRADES } from "./grades.ts";

defineProps<{ grade: Grade; shapeOnly?: boolean }>();
</script>

<template>
  <b :style="{ color: GRADES[grade].colour }" :title="shapeOnly ? gradeName(grade) : undefined">
    <svg viewBox="0 0 16 16" aria-hidden="true"><path :d="GRADES[grade].shape" fill="currentColor" /></svg>
    <template v-if="!shapeOnly">{{ gradeName(grade) }}</template>
  </b>
</template>

<style scoped>
b {
  display: inline-flex;
  align-items: baseline;
  gap: 0.3em;
  font-family: var(--display);
  letter-spacing: 0.05em;
  text-transform: uppercase;
  white-space: nowrap;
}
svg {
  flex: none;
  align-self: center;
  width: 0.85em;
  height: 0.85em;
}
</style>
