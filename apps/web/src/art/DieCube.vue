<script setup lang="ts">
import type { Die } from "@hvt/rules";
import { computed } from "vue";
import { pips } from "./pips.ts";

const { die } = defineProps<{ die: Die }>();

const NEIGHBOURS: Record<Die, readonly [Die, Die]> = {
  1: [2, 3],
  2: [6, 3],
  3: [2, 6],
  4: [1, 5],
  5: [3, 6],
  6: [4, 5],
};

const sides = computed(() => [
  { face: die, matrix: ".866 .5 -.866 .5 0 -100", fill: "#fffaf0" },
  { face: NEIGHBOURS[die][0], matrix: ".866 .5 0 1 -86.6 -50", fill: "#eadfc4" },
  { face: NEIGHBOURS[die][1], matrix: ".866 -.5 0 1 0 0", fill: "#cfc1a0" },
]);
</script>

<template>
  <svg viewBox="-110 -110 220 220" aria-hidden="true">
    <g transform="rotate(-12)">
      <path
        d="M0-88L76-44V44L0 88L-76 44V-44Z"
        fill="#b9ab8b"
        stroke="#b9ab8b"
        stroke-width="17"
        stroke-linejoin="round"
      />
      <g v-for="{ face, matrix, fill } in sides" :key="matrix" :transform="`matrix(${matrix})`">
        <rect x="2" y="2" width="96" height="96" rx="19" :fill />
        <path :d="pips(face)" stroke="#1a1f21" stroke-width="18" stroke-linecap="round" />
      </g>
    </g>
  </svg>
</template>

<style scoped>
svg {
  filter: drop-shadow(0 8px 6px #000b);
}
</style>
