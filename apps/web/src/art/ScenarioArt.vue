<script setup lang="ts">
import { computed } from "vue";
import ArtFrame from "./ArtFrame.vue";
import { emblem, withEmblem } from "./emblems.ts";
import PlaceArt from "./PlaceArt.vue";
import { scenarioLook } from "./scenario-looks.ts";

const { scenario, chosenEmblem } = defineProps<{ scenario: string; chosenEmblem?: string }>();
const look = computed(() => withEmblem(scenarioLook(scenario), chosenEmblem));
</script>

<template>
  <ArtFrame :palette="look.palette">
    <PlaceArt class="place" :place="look.place" :palette="look.palette" :seed="scenario" :width="1200" />
    <svg class="pin" viewBox="-50 -50 100 120">
      <path d="M0 66L-30 34A45 45 0 1 1 30 34Z" />
      <component :is="emblem(look.emblem)" x="-29" y="-29" width="58" height="58" />
    </svg>
  </ArtFrame>
</template>

<style scoped>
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
