<script setup lang="ts">
import { computed } from "vue";
import { noiseFrom } from "./geometry.ts";
import { landscape, type Place } from "./landscapes.ts";
import { paletteStyle, type Palette } from "./look.ts";
import { HEIGHT } from "./shapes.ts";

const { place, seed, width } = defineProps<{ place: Place; palette: Palette; seed: string; width: number }>();

const layers = computed(() => landscape(place, width, noiseFrom(seed)));
const ink = (shade: number) =>
  `color-mix(in srgb, var(${shade < 0 ? "--light" : "--dark"}) ${Math.round(Math.abs(shade) * 100)}%, var(--mid))`;
</script>

<template>
  <svg
    :viewBox="`0 0 ${width} ${HEIGHT}`"
    preserveAspectRatio="xMidYMid slice"
    :style="paletteStyle(palette)"
    aria-hidden="true"
  >
    <path v-for="([shade, path], index) in layers" :key="index" :d="path" :style="{ fill: ink(shade) }" />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  height: 100%;
  background: linear-gradient(var(--dark) -25%, var(--mid) 28%, var(--light) 68%);
}
</style>
