<script setup lang="ts">
import { DIFFICULTY_IDS } from "@hvt/rules";
import { BALANCE_COLUMNS } from "@hvt/solver/comparison";
import { DIFFICULTY_NAMES, percentText } from "@hvt/text";
import { t } from "@hvt/text/words/workshop";
import { computed } from "vue";
import { PRESET_NAMES } from "../../ui/wording.ts";
import DealProgress from "./DealProgress.vue";
import { changeText, errorOf, helped } from "./figures.ts";
import type { Measures } from "./measures.ts";

const { measures } = defineProps<{ measures: Measures }>();

const rows = computed(() =>
  BALANCE_COLUMNS.map((row) => ({
    ...row,
    cells: DIFFICULTY_IDS.map((difficulty) => measures.chance({ difficulty, ...row })),
  })),
);
</script>

<template>
  <section class="panel stack" aria-labelledby="every-way">
    <h2 id="every-way" class="heading">{{ t("ways") }}</h2>
    <p class="muted">
      {{ t("ways.text") }}
    </p>
    <table>
      <thead>
        <tr>
          <td />
          <th v-for="id in DIFFICULTY_IDS" :key="id" class="caption" scope="col">{{ DIFFICULTY_NAMES[id] }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ mode, preset, cells } in rows" :key="mode + preset">
          <th scope="row">
            {{ t(`ways.mode.${mode}`) }}<small>{{ PRESET_NAMES[preset] }}</small>
          </th>
          <td v-for="(cell, index) in cells" :key="index" :class="cell && helped(cell.difference)">
            <template v-if="cell">
              <b>{{ percentText(cell.after.mean, 1) }}</b>
              <small v-if="measures.playsAsStandard">{{ errorOf(cell.after) }}</small>
              <template v-else>
                <small>{{ t("ways.was", { chance: percentText(cell.before.mean, 1) }) }}</small>
                <small class="change">{{ changeText(cell.difference) }}</small>
              </template>
            </template>
            <span v-else class="muted">…</span>
          </td>
        </tr>
      </tbody>
    </table>
    <DealProgress v-bind="measures.progress.table" />
  </section>
</template>

<style scoped>
section {
  padding: 14px 16px;
}
table {
  width: 100%;
  border-spacing: 3px;
  table-layout: fixed;
  font-variant-numeric: tabular-nums;
}
tbody th {
  text-align: start;
}
tbody td {
  height: 62px;
  border-radius: 7px;
  background: #0a1113;
  text-align: center;
}
b {
  font: 700 22px/1 var(--display);
}
small {
  display: block;
  color: var(--muted);
  font-size: 12px;
  font-weight: 500;
}
tbody .operators {
  background: #0d3336;
}
tbody .hvt {
  background: #361315;
}
.operators .change {
  color: var(--operators);
  font-weight: 700;
}
.hvt .change {
  color: var(--hvt);
  font-weight: 700;
}
@media (width < 900px) {
  section {
    padding-inline: 8px;
  }
  .caption {
    letter-spacing: 0;
  }
  b {
    font-size: 19px;
  }
}
</style>
