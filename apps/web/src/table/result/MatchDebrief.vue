<script setup lang="ts">
import type { Side } from "@hvt/rules";
import { endingText, points } from "@hvt/text";
import { computed } from "vue";
import { useSolved } from "../../solver/solver.ts";
import SolverStatus from "../../solver/SolverStatus.vue";
import { useDeck } from "../../ui/deck.ts";
import { useTable } from "../state/table.ts";
import ChanceGraph from "./ChanceGraph.vue";
import CostlyCall from "./CostlyCall.vue";
import { seatsMistakes, sidesMistakes } from "./mistakes.ts";
import ShareBars from "./ShareBars.vue";
import { sharesOf, storyOf, type Telling } from "./story.ts";

const deck = useDeck();
const { record, moments, names, me, position, props } = useTable();
const review = useSolved("review", () => record.value);
const drawn = computed(() => record.value.steps.some(({ type }) => type === "draw"));

const telling = computed((): Telling => {
  const { mode, phase } = position.value;
  const duel = mode === "duel";
  const whose = (side: Side) =>
    side === me.value && mode !== "coop" ? "Your" : duel ? `${names.value[side]}’s` : "The team’s";
  const forfeited = phase.kind === "over" && record.value.steps.at(-1)?.type === "forfeit";
  const forfeit = forfeited ? endingText(position.value, phase.winner, phase.ending, names.value) : null;
  return { side: me.value ?? "operators", duel, whose, forfeit };
});
const story = computed(() => review.value && storyOf(review.value, telling.value));

const calls = computed(() => {
  if (!review.value) return [];
  const { crew } = props;
  const players = record.value.players?.map(({ name }) => name);
  const mistakes =
    crew && players && !crew.someoneLeft
      ? seatsMistakes(review.value, moments.value, players, crew.seat)
      : sidesMistakes(review.value, telling.value);
  return mistakes.flatMap((mistake) => {
    const moment = moments.value[mistake.step];
    return moment ? { mistake, moment } : [];
  });
});

const targetNote = computed(() => {
  if (!review.value || !telling.value.duel) return "";
  const { card, cost, lowest } = review.value.target;
  const surname = (id: string) => deck.value.targets.get(id).surname;
  return cost === 0
    ? `${surname(card)} was as tough a target as any for this team.`
    : `${surname(card)} gave the team ${points(cost)} points more than the toughest target, ${surname(lowest.card)}.`;
});
</script>

<template>
  <section v-if="review && story" class="debrief" aria-label="Debrief">
    <div class="panel stack">
      <p class="caption">Luck vs decisions</p>
      <h2 class="heading">{{ story.headline }}</h2>
      <p>{{ story.detail }}</p>
      <ShareBars :shares="sharesOf(review, telling)" />
      <p class="note muted">Points of winning chance, gained or lost in play. {{ targetNote }}</p>
    </div>
    <ChanceGraph class="panel" :review :telling :marked="calls.map(({ mistake }) => mistake.step)" />
    <div v-if="calls.length" class="calls">
      <CostlyCall v-for="call in calls" :key="call.mistake.step" v-bind="call" />
    </div>
    <p v-else class="calls muted">Nobody gave a point away in play.</p>
  </section>
  <p v-else-if="drawn && review === undefined" class="panel waiting muted">
    <SolverStatus>Working out what was luck and what was choice…</SolverStatus>
  </p>
</template>

<style scoped>
.debrief {
  display: grid;
  grid-template-columns: minmax(380px, 1fr) minmax(0, 2fr);
  gap: 12px;
}
.panel {
  gap: 6px;
  padding: 14px 18px;
  overflow-wrap: anywhere;
}
h2 {
  font-size: 32px;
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
.waiting {
  display: grid;
  place-items: center;
  min-height: 320px;
}
@media (width < 900px) {
  .panel {
    padding-inline: 12px;
  }
  h2 {
    font-size: 26px;
  }
}
@media (width < 780px) {
  .debrief {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
