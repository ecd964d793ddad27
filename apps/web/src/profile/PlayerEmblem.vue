<script setup lang="ts">
import { pick } from "@hvt/rules";
import { computed } from "vue";
import CardArt from "../art/CardArt.vue";
import { loadEmblems } from "../art/emblems.ts";
import { noiseFrom } from "../art/geometry.ts";
import { seededLook } from "../art/look.ts";
import { ARCHETYPE_LOOKS } from "../art/operator-looks.ts";

const { seed } = defineProps<{ seed: string }>();
void loadEmblems();

const look = computed(() => {
  const noise = noiseFrom(seed);
  const anyLook = () => pick(Object.values(ARCHETYPE_LOOKS), (bound) => Math.floor(noise() * bound));
  return seededLook(seed, anyLook().emblem, anyLook().palette);
});
</script>

<template>
  <CardArt class="emblem keeps-colours" :look plate="sun" />
</template>

<style scoped>
.emblem {
  flex: none;
  border-radius: 7px;
}
</style>
