<script setup lang="ts">
import { computed } from "vue";
import ArtFrame from "./ArtFrame.vue";
import { emblem } from "./emblems.ts";
import { corona, noiseFrom, patternPath, skyline } from "./geometry.ts";
import type { Look } from "./look.ts";

const { look, plate } = defineProps<{ look: Look; plate: "sun" | "diamond" | "reticle" }>();

const scene = computed(() => {
  const noise = noiseFrom(look.seed);
  const [pattern, width] = patternPath(look.pattern, noise);
  return { pattern, width, far: skyline(look.terrain, 168, 68, noise), near: skyline(look.terrain, 190, 48, noise) };
});

const square = (size: number) => ({ x: -size / 2, y: -size / 2, width: size, height: size });
const emblemBox = computed(() => square({ sun: look.badge ? 104 : 112, diamond: 98, reticle: 100 }[plate]));
</script>

<template>
  <ArtFrame :class="[plate, { night: look.night }]" :palette="look.palette">
    <svg class="scene" viewBox="0 0 200 200" preserveAspectRatio="xMidYMid slice">
      <path
        class="pattern"
        :d="scene.pattern"
        :stroke-width="scene.width"
        :fill="scene.width ? 'none' : 'currentColor'"
      />
    </svg>
    <svg class="scene" viewBox="0 0 200 200" preserveAspectRatio="none">
      <path :d="scene.far" opacity="0.42" />
      <path :d="scene.near" />
    </svg>
    <svg viewBox="-100 -102 200 200">
      <template v-if="plate === 'sun'">
        <circle r="89" fill="var(--light)" opacity="0.3" />
        <circle
          v-if="look.badge"
          r="83"
          fill="none"
          stroke="var(--light)"
          stroke-width="7"
          v-bind="corona(look.seed)"
        />
        <circle r="74" fill="var(--light)" stroke="var(--dark)" stroke-width="3.5" />
      </template>
      <path
        v-else-if="plate === 'diamond'"
        d="M0-91L91 0 0 91-91 0Z"
        fill="var(--dark)"
        stroke="var(--light)"
        stroke-width="2.2"
      />
      <template v-else>
        <circle r="71" fill="var(--dark)" stroke="var(--text)" stroke-width="3.2" />
        <circle r="83" fill="none" stroke="var(--light)" stroke-width="5.5" stroke-dasharray="1.4 7.8" />
        <path d="M0-61v-34M0 61v34M-61 0h-34M61 0h34" stroke="var(--text)" stroke-width="4.2" />
      </template>
      <g transform="translate(3.4 4)" color="var(--mid)"><component :is="emblem(look.emblem)" v-bind="emblemBox" /></g>
      <component
        :is="emblem(look.emblem)"
        v-bind="emblemBox"
        :color="plate === 'sun' ? 'var(--dark)' : 'var(--text)'"
      />
      <g v-if="look.badge" transform="translate(60 58)" color="var(--light)">
        <circle r="27" fill="var(--dark)" stroke="currentColor" stroke-width="3" />
        <component :is="emblem(look.badge)" v-bind="square(38)" />
      </g>
    </svg>
  </ArtFrame>
</template>

<style scoped>
.art {
  background: linear-gradient(var(--dark), var(--mid) 55%, var(--light) 96%, var(--dark) 0);
  color: var(--light);
}
.sun:not(.night) {
  background: linear-gradient(var(--mid) 45%, var(--light) 96%, var(--dark) 0);
  color: var(--dark);
}
.art > svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
.art > .scene {
  height: calc(100% + 1px);
  fill: var(--dark);
}
.pattern {
  stroke: currentColor;
  opacity: 0.17;
}
</style>
