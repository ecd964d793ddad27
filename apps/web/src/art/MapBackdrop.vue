<script setup lang="ts">
import { contours, noiseFrom } from "./geometry.ts";

const noise = noiseFrom("map");
const lines = contours(200, 740, 22, 24, noise) + contours(1300, 90, 14, 24, noise);
</script>

<template>
  <svg viewBox="0 0 1440 900" preserveAspectRatio="xMidYMid slice" aria-hidden="true"><path :d="lines" /></svg>
</template>

<style scoped>
svg {
  position: fixed;
  z-index: -1;
  inset: 0;
  width: 100%;
  height: 100%;
  background: radial-gradient(90% 70% at 50% 50%, var(--table-centre), var(--table));
}
path {
  fill: none;
  stroke: #9fd8d8;
  opacity: 0.06;
}
</style>
