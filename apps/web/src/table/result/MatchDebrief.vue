<script setup lang="ts">
import { otherSide, SIDES, type Side } from "@hvt/rules";
import { describeMove, points } from "@hvt/text";
import { computed } from "vue";
import { useSolved } from "../../solver/solver.ts";
import SolverStatus from "../../solver/SolverStatus.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import { percent, stageText } from "../../ui/wording.ts";
import { useTable } from "../state/table.ts";
import ChanceGraph from "./ChanceGraph.vue";

const deck = useDeck();
const { record, moments, names, me, position, props } = useTable();
const review = useSolved("review", () => record.value);
const drawn = computed(() => record.value.steps.some(({ type }) => type === "draw"));

/** Everything is told from this side's point of view. */
const side = computed(() => me.value ?? "operators");
const owner = (whose: Side) =>
  whose === me.value ? "Your" : position.value.mode === "duel" ? `${names.value[whose]}’s` : "The team’s";
const mine = (value: number) => (side.value === "operators" ? value : 1 - value);

const parts = computed(() => {
  if (!review.value) return [];
  const { dice, hidden, forfeit, ...decisions } = review.value.parts;
  const sides = position.value.mode === "duel" ? [side.value, otherSide(side.value)] : [side.value];
  const rows = [
    { name: "The dice", change: dice, kind: "luck" },
    ...sides.map((whose) => ({ name: `${owner(whose)} decisions`, change: decisions[whose], kind: whose })),
    { name: "Hidden cards", change: hidden, kind: "hidden" },
    ...(forfeit === 0 ? [] : [{ name: "The forfeit", change: forfeit, kind: "luck" }]),
  ];
  const widest = Math.max(0.01, ...rows.map(({ change }) => Math.abs(change)));
  return rows.map((row) => ({
    ...row,
    change: side.value === "operators" ? row.change : -row.change,
    size: Math.abs(row.change) / widest,
  }));
});

const calls = computed(() =>
  SIDES.flatMap((whose) => {
    const call = review.value?.costliest[whose];
    const before = call && moments.value[call.step]?.before;
    if (!before) return [];
    const text = `${describeMove(before, call.played)}. Better: ${describeMove(before, call.better)}, by ${points(call.cost)} points.`;
    return { step: call.step, title: `${owner(whose)} costliest call · ${stageText(before)}`, text };
  }),
);
</script>

<template>
  <section v-if="review" class="debrief" aria-label="Debrief">
    <div class="panel stack graph">
      <header>
        <h2 class="heading">{{ owner(side) }} chance to win</h2>
        <span v-if="props.seek" class="muted">Click a point to replay it</span>
        <span class="keys"><i />What happened <i class="steady" />Decisions only</span>
      </header>
      <ChanceGraph :review :side />
      <p class="muted target">
        With every card face up. The shaded gap is luck.
        <template v-if="position.mode === 'duel'">
          {{ deck.targets.get(review.target.card).surname }}
          {{
            review.target.cost < 1e-9
              ? "was as tough a target as any for this team."
              : `gave the team ${points(review.target.cost)} points more than the toughest target, ${deck.targets.get(review.target.lowest.card).surname}.`
          }}
        </template>
      </p>
    </div>
    <div class="panel stack">
      <h2 class="heading">Luck vs decisions</h2>
      <p class="muted">
        It began at <b>{{ percent(mine(review.start)) }}</b>. These points took it to
        {{ percent(mine(review.result)) }}.
      </p>
      <ul>
        <li v-for="{ name, change, size, kind } in parts" :key="name">
          <span class="clipped">{{ name }}</span>
          <span class="track"><span :class="[kind, { down: change < 0 }]" :style="{ width: `${size * 50}%` }" /></span>
          <b>{{ Math.abs(change) < 0.0005 ? "0" : `${change > 0 ? "+" : "−"}${points(change)}` }}</b>
        </li>
      </ul>
      <div v-for="{ step, title, text } in calls" :key="step" class="call row">
        <p>
          <b>{{ title }}</b><br />{{ text }}
        </p>
        <button v-if="props.seek" class="btn small" @click="props.seek(step)">
          <AppIcon name="play" solid />See it
        </button>
      </div>
      <p v-if="!calls.length" class="call">Nobody gave a point away.</p>
    </div>
  </section>
  <p v-else-if="drawn && review === undefined" class="panel waiting muted">
    <SolverStatus>Working out what was luck and what was choice…</SolverStatus>
  </p>
</template>

<style scoped>
.debrief {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(min(100%, 380px), 1fr);
  gap: 16px;
}
.panel {
  gap: 8px;
  padding: 14px 18px;
}
header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 4px 12px;
  font-size: 13px;
  overflow-wrap: anywhere;
}
.keys {
  margin-left: auto;
}
i {
  display: inline-block;
  width: 22px;
  margin: 0 6px 4px 10px;
  border-top: 2.5px solid var(--operators);
}
.steady {
  border-top: 2.5px dashed var(--decision);
}
.target {
  font-size: 13px;
}
li {
  display: grid;
  grid-template-columns: 5fr 5fr 44px;
  align-items: center;
  gap: 8px;
  height: 30px;
}
li b {
  font: 700 21px var(--display);
  text-align: end;
}
.track {
  position: relative;
  height: 100%;
  background: linear-gradient(var(--control-line) 0 0) center / 1px 100% no-repeat;
}
.track span {
  position: absolute;
  inset: 6px auto 6px 50%;
  border-radius: 3px;
  background: var(--text);
}
.track .down {
  translate: -100%;
}
.track .operators {
  background: var(--decision);
}
.track .hvt {
  background: var(--hvt);
}
.track .hidden {
  background: var(--secret);
}
.call {
  padding: 8px 12px;
  border-radius: 9px;
  background: #17234a;
  font-size: 13px;
  overflow-wrap: anywhere;
}
.call p {
  flex: 1;
}
.call .btn {
  flex: none;
}
.waiting {
  display: grid;
  place-items: center;
  min-height: 320px;
}
@media (width < 900px) {
  .debrief {
    grid-template-columns: minmax(0, 1fr);
  }
  .panel {
    padding-inline: 12px;
  }
}
.graph {
  grid-template-rows: auto 1fr auto;
}
</style>
