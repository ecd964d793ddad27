<script setup lang="ts">
import type { MissionDay } from "@hvt/protocol";
import { t } from "@hvt/text/words/gauntlets";
import { dayText, fateText } from "./wording.ts";

defineProps<{ days: readonly MissionDay[] }>();

function noteOn({ run }: MissionDay): string {
  if (run === "playing") return t("day.playing");
  return run ? fateText(run) : t("day.unplayed");
}
</script>

<template>
  <ul>
    <li v-for="day in days" :key="day.date">
      <RouterLink class="panel" :to="`/daily/${day.date}`"
        ><b>{{ dayText(day.date) }}</b
        ><span :class="{ muted: !day.run }">{{ noteOn(day) }}</span></RouterLink
      >
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(104px, 1fr));
  gap: 6px;
}
a {
  display: grid;
  align-content: start;
  height: 100%;
  padding: 8px 10px;
  color: inherit;
  text-decoration: none;
}
a:hover,
a[aria-current] {
  border-color: var(--operators);
}
span {
  font-size: 12px;
}
</style>
