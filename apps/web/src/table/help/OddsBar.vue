<script setup lang="ts">
import { t } from "@hvt/text/words/table";
import { ref, watch } from "vue";
import { solverFailed, useEstimated } from "../../solver/solver.ts";
import SolverStatus from "../../solver/SolverStatus.vue";
import { percent, SIDE_NAMES } from "../../ui/wording.ts";
import { useTable } from "../state/table.ts";

const { record, position } = useTable();
const drawn = () => record.value.steps.some(({ type }) => type === "draw");
const { answer, isEstimate, isFinal } = useEstimated("contestOdds", () => (drawn() ? record.value : null));

// The last figure stays up while the next is worked out, so that the bar slides.
const chance = ref<number | null>(null);
const estimated = ref(false);
watch([answer, isEstimate], ([now, rough]) => {
  if (typeof now === "number") [chance.value, estimated.value] = [now, rough];
});
</script>

<template>
  <aside v-if="drawn()" class="odds" :aria-label="t('odds')" :title="t('odds.how')">
    <template v-if="chance !== null && !solverFailed">
      <span v-if="position.firstLeg" class="muted" :title="t('odds.series')">{{ t("series") }}</span>
      <span v-if="estimated" class="muted" :title="isFinal ? t('odds.tooLong') : t('odds.working')">{{
        t("odds.estimate")
      }}</span>
      <b>{{ SIDE_NAMES.operators }} {{ percent(chance) }}</b>
      <span class="bar keeps-colours"><span :style="{ width: `${chance * 100}%` }" /></span>
      <b class="hvt">{{ SIDE_NAMES.hvt }} {{ percent(1 - chance) }}</b>
    </template>
    <SolverStatus v-else class="muted" />
  </aside>
</template>

<style scoped>
.odds {
  display: flex;
  flex: none;
  align-items: center;
  gap: 10px;
  min-height: 18px;
  padding: 0 var(--edge);
  background: var(--bar);
  color: var(--operators);
  font-size: 12px;
  font-variant-numeric: tabular-nums;
}
.bar {
  flex: 1;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: #a8402f;
}
.bar span {
  display: block;
  height: 100%;
  border-right: 2px solid var(--bar);
  background: var(--operators);
  transition: width var(--pace-effect) var(--ease);
}
.hvt {
  color: var(--hvt);
}
</style>
