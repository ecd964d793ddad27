<script setup lang="ts">
import { CARD_LISTS, type CardList } from "@hvt/rules";
import type { CardFinding, Mean } from "@hvt/solver/measure";
import { CARD_MEASURES, DIFFICULTY_NAMES, LIST_NAMES, signedPoints } from "@hvt/text";
import { t } from "@hvt/text/words/workshop";
import { computed, ref } from "vue";
import SegmentedChoice from "../../ui/SegmentedChoice.vue";
import { PRESET_NAMES } from "../../ui/wording.ts";
import { pathTo } from "../places.ts";
import DealProgress from "./DealProgress.vue";
import { errorOver, inPoints } from "./figures.ts";
import type { Measures } from "./measures.ts";

const { measures } = defineProps<{ measures: Measures }>();

const lists = () => CARD_LISTS.map((list) => [list, LIST_NAMES[list]] as const);
const COLUMNS = ["name", "picked", "effect"] as const;
/** The effects' scale spans at least a point each way, so that noise does not look like a finding. */
const LEAST_REACH = 0.01;

type Column = (typeof COLUMNS)[number];
const list = ref<CardList>("challenges");
const order = ref<{ by: Column; way: "ascending" | "descending" }>({ by: "picked", way: "descending" });

function sortBy(by: Column): void {
  const ascends = order.value.by === by ? order.value.way === "descending" : by === "name";
  order.value = { by, way: ascends ? "ascending" : "descending" };
}

function compare(one: CardFinding, other: CardFinding): number {
  const { by, way } = order.value;
  const sign = way === "ascending" ? 1 : -1;
  if (by === "name") return sign * one.name.localeCompare(other.name);
  const [a, b] = [one[by], other[by]];
  return a && b ? sign * (a.mean - b.mean) : Number(!a) - Number(!b);
}

const rows = computed(() => measures.findings.filter((finding) => finding.list === list.value).sort(compare));
const reach = computed(() =>
  Math.max(LEAST_REACH, ...rows.value.map(({ effect }) => (effect ? Math.abs(effect.mean) + effect.standardError : 0))),
);

/** A stretch of a track that runs from 0 to 1. */
function stretch(from: number, to: number) {
  const [left, right] = [Math.max(0, Math.min(from, to)), Math.min(1, Math.max(from, to))];
  return { left: `${100 * left}%`, width: `${100 * (right - left)}%` };
}
const centred = (effect: number) => 0.5 + effect / reach.value / 2;
const whisker = ({ mean, standardError }: Mean, at = (value: number) => value) =>
  stretch(at(mean - standardError), at(mean + standardError));
</script>

<template>
  <section class="panel stack" aria-labelledby="each-card">
    <h2 id="each-card" class="heading">{{ t("chart") }}</h2>
    <SegmentedChoice v-model="list" :label="t('chart.kind')" hide-label :choices="lists()" />
    <p class="muted">
      {{
        t("chart.scope", { difficulty: DIFFICULTY_NAMES[measures.difficulty], preset: PRESET_NAMES[measures.preset] })
      }}
      {{ CARD_MEASURES[list] }}
    </p>
    <DealProgress v-bind="measures.progress.cards" />
    <table>
      <thead>
        <tr>
          <th v-for="by in COLUMNS" :key="by" scope="col" :aria-sort="order.by === by ? order.way : undefined">
            <button class="caption" @click="sortBy(by)">{{ t(`column.${by}`) }}</button>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, name, deals, picked, even, effect, verdict } in rows" :key="id" :class="verdict">
          <th scope="row">
            <RouterLink :to="pathTo(list, id)"
              ><bdi>{{ name }}</bdi></RouterLink
            >
            <span v-if="verdict" class="pill">{{ t(`verdict.${verdict}`) }}</span>
          </th>
          <td>
            <div v-if="picked">
              <span class="track keeps-colours">
                <i class="fill" :style="stretch(0, picked.mean)" />
                <i class="whisker" :style="whisker(picked)" />
                <i class="tick" :style="{ left: `${100 * (even ?? 0)}%` }" />
              </span>
              <span
                ><b>{{ inPoints(picked.mean) }}</b> {{ errorOver(deals, picked) }}</span
              >
            </div>
            <span v-else>–</span>
          </td>
          <td>
            <div v-if="effect">
              <span class="track keeps-colours">
                <i class="fill" :class="effect.mean > 0 ? 'up' : 'down'" :style="stretch(0.5, centred(effect.mean))" />
                <i class="whisker" :style="whisker(effect, centred)" />
                <i class="tick" />
              </span>
              <span
                ><b>{{ signedPoints(effect.mean) }}</b> {{ errorOver(deals, effect) }}</span
              >
            </div>
            <span v-else>–</span>
          </td>
        </tr>
      </tbody>
    </table>
    <p class="muted">
      {{ t("chart.key") }}
    </p>
  </section>
</template>

<style scoped>
section {
  padding: 14px 16px;
}
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  font-variant-numeric: tabular-nums;
}
th {
  text-align: start;
}
thead button {
  min-height: 44px;
  text-align: start;
}
[aria-sort] button {
  color: var(--text);
}
[aria-sort="ascending"] button::after {
  content: " ▲" / "";
}
[aria-sort="descending"] button::after {
  content: " ▼" / "";
}
tbody tr {
  height: 36px;
  border-top: 1px solid var(--panel-line);
}
a {
  display: inline-block;
  margin-right: 8px;
  padding-block: 4px;
  color: inherit;
  text-decoration: none;
}
a:hover {
  text-decoration: underline;
}
.dominant .pill {
  background: var(--brass);
  color: var(--ink);
}
.dead .pill {
  border: 1px dashed var(--control-line);
  background: none;
}
td {
  color: var(--muted);
  font-size: 12px;
}
td div {
  display: grid;
  grid-template-columns: 1fr 84px;
  align-items: center;
  gap: 2px 10px;
  padding-right: 8px;
}
b {
  color: var(--text);
  font-size: 14px;
}
.track {
  position: relative;
  height: 12px;
  border-radius: 3px;
  background: #0a1113;
}
i {
  position: absolute;
  inset-block: 0;
}
.fill {
  border-radius: 3px;
  background: var(--decision);
}
.dominant .fill:not(.up, .down) {
  background: var(--brass);
}
.up {
  background: var(--operators);
}
.down {
  background: var(--hvt);
}
.whisker {
  inset-block: 5px;
  background: #fff;
}
.tick {
  inset-block: -3px;
  left: 50%;
  width: 1px;
  background: var(--text);
}
@media (width < 900px) {
  section {
    padding-inline: 8px;
  }
  thead th:first-child {
    width: 40%;
  }
  tbody tr {
    height: 48px;
  }
  td div {
    grid-template-columns: 1fr;
  }
}
</style>
