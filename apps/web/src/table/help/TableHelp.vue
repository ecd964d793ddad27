<script setup lang="ts">
import { hintText } from "@hvt/text";
import { computed, ref, watch } from "vue";
import { preferences } from "../../device/preferences.ts";
import { useSolved } from "../../solver/solver.ts";
import SolverStatus from "../../solver/SolverStatus.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useSelection } from "../state/selection.ts";
import { useTable } from "../state/table.ts";
import { usePlayOut } from "./play-out.ts";

const { props, record, position, myTurn, shown } = useTable();
const { pick, variable } = useSelection();
const playOut = usePlayOut();

const askedAt = ref<number | null>(null);
const asked = computed(() => askedAt.value === shown.value && myTurn.value);
const hint = useSolved("hint", () => (asked.value ? record.value : null));

const words = computed(() => (hint.value ? hintText(position.value, hint.value) : ""));

watch(hint, (now) => {
  const step = now?.step;
  if (step?.type === "variable") variable.value = step.number;
  else if (step && "operator" in step && step.type !== "heal") pick(step.operator);
});
</script>

<template>
  <button
    v-if="playOut?.offered.value && myTurn"
    class="btn small"
    title="Nothing can change the result now"
    @click="playOut.running.value = true"
  >
    <AppIcon name="fast-forward" />Play it out
  </button>
  <button
    v-else-if="props.aids && props.hints && preferences.hints && myTurn"
    class="btn small"
    aria-label="Hint"
    :aria-expanded="asked"
    @click="askedAt = asked ? null : shown"
  >
    <AppIcon name="lightbulb" /><span class="wide-only">Hint</span>
  </button>
  <div class="place" role="status">
    <p v-if="asked" data-testid="hint">
      <template v-if="words">{{ words }}</template><SolverStatus v-else />
    </p>
  </div>
</template>

<style scoped>
.btn.small {
  flex: none;
  gap: 6px;
  min-height: 38px;
  box-shadow: none;
}
.place {
  position: absolute;
  z-index: 4;
  right: var(--edge);
  bottom: calc(100% + 6px);
  max-width: min(420px, 100vw - 16px);
  pointer-events: none;
}
p {
  padding: 10px 14px;
  border: 1px solid var(--decision);
  border-radius: 9px;
  background: #17234a;
  box-shadow: var(--card-shadow);
  font-size: 15px;
}
</style>
