<script setup lang="ts">
import { computed } from "vue";
import { useSelection } from "../state/selection.ts";
import { useTable } from "../state/table.ts";

const { decision } = useTable();
const { actions, actionOf, choosable } = useSelection();

const digits = computed(() =>
  decision.value.team.flatMap(({ id }, index) => (choosable.value.includes(id) ? index + 1 : [])),
);
</script>

<template>
  <p class="keys muted wide-only">
    <span v-if="digits.length > 1"
      ><kbd v-for="digit in digits" :key="digit" translate="no">{{ digit }}</kbd> pick</span
    >
    <span v-if="actions.some(({ type }) => type === 'heal')"><kbd translate="no">H</kbd> heal</span>
    <span v-if="actionOf('recover')"><kbd translate="no">R</kbd> recover</span>
    <span v-if="actionOf('deploy', 'attack', 'aim')" class="enter"><kbd translate="no">Enter</kbd> roll</span>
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
/* The keys are heard only on the team's board, and Enter presses any other control that has the focus. */
.board:not(:focus-within) .keys,
.board:not(:focus, :has(.pick[aria-pressed="true"]:focus, [data-main]:focus)) .enter {
  visibility: hidden;
}
</style>
