<script setup lang="ts">
import { ACROSS, CARD } from "./sheets.ts";

/** In millimetres: how far a mark reaches into the margin, and the arm of the cross where cards meet. */
const [REACH, ARM] = [6, 1.5];
const [width, height] = [ACROSS * CARD.width, ACROSS * CARD.height];
const lines = Array.from({ length: ACROSS + 1 }, (_, line) => line);
const [xs, ys] = [lines.map((line) => line * CARD.width), lines.map((line) => line * CARD.height)];
const path = [
  ...xs.map((x) => `M${x} 0v${-REACH}M${x} ${height}v${REACH}`),
  ...ys.map((y) => `M0 ${y}h${-REACH}M${width} ${y}h${REACH}`),
  ...xs.flatMap((x) => ys.map((y) => `M${x - ARM} ${y}h${2 * ARM}M${x} ${y - ARM}v${2 * ARM}`)),
].join("");
</script>

<template>
  <svg :viewBox="`0 0 ${width} ${height}`" aria-hidden="true">
    <path :d="path" stroke="#000" stroke-width="0.15" />
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  overflow: visible;
}
</style>
