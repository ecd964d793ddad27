<script setup lang="ts">
import { ref, watch } from "vue";
import { solverFailed, useSolved } from "../../solver/solver.ts";
import SolverStatus from "../../solver/SolverStatus.vue";
import { percent } from "../../ui/wording.ts";
import { useTable } from "../state/table.ts";

const { record } = useTable();
const drawn = () => record.value.steps.some(({ type }) => type === "draw");
const solved = useSolved("blindOdds", () => (drawn() ? record.value : null));

// The last figure stays up while the next is worked out, so that the bar slides.
const chance = ref<number | null>(null);
watch(solved, (now) => (chance.value = now ?? chance.value));
</script>

<template>
  <aside
    v-if="drawn()"
    class="odds"
    aria-label="Odds"
    title="With best play, and each face-down card an even draw from those not yet seen"
  >
    <template v-if="chance !== null && !solverFailed">
      <b>Operators {{ percent(chance) }}</b>
      <span class="bar keeps-colours"><span :style="{ width: `${chance * 100}%` }" /></span>
      <b class="hvt">HVT {{ percent(1 - chance) }}</b>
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
