<script setup lang="ts">
import { paletteStyle, type Palette } from "./look.ts";

defineProps<{ palette: Palette }>();
</script>

<template>
  <span class="art" :style="paletteStyle(palette)" aria-hidden="true"><slot /></span>
</template>

<style scoped>
/* Of no weight, so that whoever places the picture can position it. */
:where(.art) {
  position: relative;
  display: block;
  overflow: hidden;
}
</style>
