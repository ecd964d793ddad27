<script setup lang="ts">
import { t } from "@hvt/text/words/debrief";
import { computed } from "vue";
import ChanceGraph from "./ChanceGraph.vue";
import CostlyCall from "./CostlyCall.vue";
import type { ToldMatch } from "./debrief.ts";
import ShareBars from "./ShareBars.vue";
import { sharesOf, storyOf } from "./story.ts";

const { match } = defineProps<{ match: ToldMatch }>();
const story = computed(() => match.review && storyOf(match.review, match.telling));
</script>

<template>
  <div class="match">
    <h2 v-if="match.leg" class="leg heading">
      {{ t("leg", { leg: match.leg }) }} · {{ t("story.led", { name: match.names.operators }) }}
    </h2>
    <template v-if="match.review && story">
      <div class="panel stack">
        <p class="caption">{{ t("story.title") }}</p>
        <h3 class="heading">{{ story.headline }}</h3>
        <p>{{ story.detail }}</p>
        <ShareBars :shares="sharesOf(match.review, match.telling)" />
        <p v-if="match.telling.forSeries" class="note muted">
          {{ t("story.seriesPoints") }}
        </p>
        <p v-else class="note muted">{{ t("story.points") }}</p>
      </div>
      <ChanceGraph
        class="panel"
        :review="match.review"
        :telling="match.telling"
        :moments="match.moments"
        :marked="match.mistakes.map(({ call }) => call.step)"
        @seek="match.seek"
      />
    </template>
    <p v-else-if="match.loser" class="calls muted">{{ t("story.unplayed", match.loser) }}</p>
    <div v-if="match.mistakes.length" class="calls">
      <CostlyCall v-for="mistake in match.mistakes" :key="mistake.call.step" :mistake />
    </div>
    <p v-else-if="match.review" class="calls muted">{{ t("story.flawless") }}</p>
  </div>
</template>

<style scoped>
.match {
  display: grid;
  grid-template-columns: minmax(380px, 1fr) minmax(0, 2fr);
  gap: 12px;
}
.panel {
  gap: 6px;
  padding: 14px 18px;
  overflow-wrap: anywhere;
}
h3 {
  font-size: 32px;
}
.leg {
  grid-column: 1 / -1;
  margin-top: 8px;
  overflow-wrap: anywhere;
}
.note {
  font-size: 13px;
}
.calls {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  gap: 12px;
}
@media (width < 900px) {
  .panel {
    padding-inline: 12px;
  }
  h3 {
    font-size: 26px;
  }
}
@media (width < 780px) {
  .match {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
