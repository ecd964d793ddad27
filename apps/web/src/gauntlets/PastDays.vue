<script setup lang="ts">
import type { MissionDay } from "@hvt/protocol";
import { t } from "@hvt/text/words/gauntlets";
import DayTiles from "./DayTiles.vue";

defineProps<{ days: readonly MissionDay[] }>();
</script>

<template>
  <section class="stack" aria-labelledby="past">
    <h2 id="past" class="heading">{{ t("past") }}</h2>
    <p class="muted">{{ t("past.text") }}</p>
    <DayTiles :days />
  </section>
</template>
