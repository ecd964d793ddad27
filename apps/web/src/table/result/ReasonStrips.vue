<script setup lang="ts">
import type { Reason } from "@hvt/text";
import { t } from "@hvt/text/words/debrief";
import DieStrip from "../../rolls/DieStrip.vue";

defineProps<{ strips: NonNullable<Reason["strips"]> }>();
const MOVES = ["played", "better"] as const;
</script>

<template>
  <div class="strips">
    <figure v-for="which in MOVES" :key="which">
      <figcaption class="clipped">
        <span class="caption">{{ t(`compared.${which}`) }}</span> {{ strips[which].label }}
      </figcaption>
      <DieStrip :faces="strips[which].roll.faces" />
    </figure>
  </div>
</template>

<style scoped>
.strips {
  --tile: 38px;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(250px, 100%), 1fr));
  gap: 4px 16px;
}
figure {
  min-width: 0;
  margin: 0;
}
figcaption {
  margin-bottom: 2px;
  font-size: 13px;
}
</style>
