<script setup lang="ts">
import { unspent } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import KeyText from "../parts/KeyText.vue";
import { useSelection } from "../state/selection.ts";
import { useTable } from "../state/table.ts";

const { decision } = useTable();
const { actions, actionOf, choosable, variable } = useSelection();

const digits = computed(() => {
  const { phase, spent, team } = decision.value;
  if (phase.kind === "variable") return unspent(spent);
  return team.flatMap(({ id }, index) => (choosable.value.includes(id) ? index + 1 : []));
});
</script>

<template>
  <p class="keys muted wide-only" :class="decision.phase.kind === 'variable' ? 'numbers' : 'operators'">
    <span v-if="digits.length > 1"
      ><kbd v-for="digit in digits" :key="digit" translate="no">{{ digit }}</kbd> {{ t("key.pick") }}</span
    >
    <span v-if="actions.some(({ type }) => type === 'heal')"><KeyText :parts="t.rich('key.heal')" /></span>
    <span v-if="actionOf('recover')"><KeyText :parts="t.rich('key.recover')" /></span>
    <span v-if="actionOf('deploy', 'attack')" class="enter"><KeyText :parts="t.rich('key.roll')" /></span>
    <span v-if="actionOf('aim')" class="enter"><KeyText :parts="t.rich('key.fire')" /></span>
    <span v-if="variable"><KeyText :parts="t.rich('key.spend')" /></span>
  </p>
</template>

<style scoped>
.keys {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 2px 8px;
  min-height: 20px;
  font-size: 12px;
}
kbd + kbd {
  margin-left: 2px;
}
/* The keys are heard only where the choice is made, and Enter presses any other control that has the focus. */
main:not(:has([name="variable"]:focus)) .numbers,
.board:not(:focus-within) .operators,
.board:not(:focus, :has(.pick[aria-pressed="true"]:focus, [data-main]:focus)) .enter {
  visibility: hidden;
}
</style>
