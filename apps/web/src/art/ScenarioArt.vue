<script setup lang="ts">
import { computed } from "vue";
import { emblem } from "./emblems.ts";
import { paletteStyle } from "./look.ts";
import PlaceArt from "./PlaceArt.vue";
import { scenarioLook } from "./scenario-looks.ts";

const { scenario } = defineProps<{ scenario: string }>();
const look = computed(() => scenarioLook(scenario));
</script>

<template>
  <span class="art" :style="paletteStyle(look.palette)" aria-hidden="true">
    <PlaceArt class="place" :place="look.place" :palette="look.palette" :seed="scenario" :width="1200" />
    <svg class="pin" viewBox="-50 -50 100 120">
      <path d="M0 66L-30 34A45 45 0 1 1 30 34Z" />
      <component :is="emblem(look.emblem)" x="-29" y="-29" width="58" height="58" />
    </svg>
  </span>
</template>

<style scoped>
.art {
  position: relative;
  display: block;
  overflow: hidden;
}
.place {
  position: absolute;
}
.pin {
  position: absolute;
  bottom: 3%;
  left: 6px;
  height: 46%;
  color: var(--text);
}
.pin > path {
  fill: var(--dark);
  stroke: var(--text);
  stroke-width: 3.5;
  stroke-linejoin: round;
}
</style>
