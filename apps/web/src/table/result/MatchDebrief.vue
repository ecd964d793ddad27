<script setup lang="ts">
import { estimateNote } from "@hvt/text";
import { t } from "@hvt/text/words/debrief";
import SolverStatus from "../../solver/SolverStatus.vue";
import AccuracyCard from "./AccuracyCard.vue";
import { useDebrief } from "./debrief.ts";
import MatchStory from "./MatchStory.vue";

const debrief = useDebrief();
</script>

<template>
  <section v-if="debrief" class="stack" :aria-label="t('title')">
    <div class="players">
      <AccuracyCard v-for="(player, index) in debrief.players" :key="index" :player />
    </div>
    <p class="note muted">
      {{ t("accuracy.note") }}
      <RouterLink to="/rules#accuracy">{{ t("accuracy.how") }}</RouterLink>
    </p>
    <p v-if="debrief.matches.some(({ review }) => review?.estimate)" class="note muted">{{ estimateNote() }}</p>
    <MatchStory v-for="(match, index) in debrief.matches" :key="index" :match />
  </section>
  <p v-else-if="debrief === undefined" class="panel waiting muted">
    <SolverStatus>{{ t("working") }}</SolverStatus>
  </p>
</template>

<style scoped>
.players {
  display: flex;
  flex-wrap: wrap;
  gap: 12px;
}
.note {
  margin-top: -6px;
  font-size: 13px;
}
.waiting {
  display: grid;
  place-items: center;
  min-height: 200px;
}
</style>
