<script setup lang="ts">
import { computed } from "vue";
import PlaceArt from "./PlaceArt.vue";
import { scenarioLook, TABLE_PALETTES } from "./scenario-looks.ts";

const { scenario } = defineProps<{ scenario: string }>();
const place = computed(() => scenarioLook(scenario).place);
</script>

<template>
  <div :data-place="place"><PlaceArt :place :palette="TABLE_PALETTES[place]" :seed="scenario" :width="1600" /></div>
</template>

<style scoped>
div {
  position: fixed;
  z-index: -1;
  inset: 0;
}
@media (forced-colors: active), print {
  div {
    display: none;
  }
}
</style>
