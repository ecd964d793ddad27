<script setup lang="ts">
import { actingOperator } from "@hvt/rules";
import { chancePoints, describeMove, hintText } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import { computed, nextTick, watch } from "vue";
import { useEstimated, useSolved } from "../../solver/solver.ts";
import SolverStatus from "../../solver/SolverStatus.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useSelection } from "../state/selection.ts";
import { useTable } from "../state/table.ts";

defineEmits<{ close: [] }>();
const { props, record, position, mayCommand } = useTable();
const { pick, variable } = useSelection();

const { answer: hint, isEstimate, isFinal } = useEstimated("hint", () => record.value);
const teammates = computed(() => (hint.value && !mayCommand(hint.value.step) ? hint.value : null));
const moves = useSolved("rateMoves", () => (teammates.value ? record.value : null));

/** In co-op the best move may be a teammate's. Then this is the best that the asker can make. */
const ownBest = computed(() => moves.value?.find(({ step }) => mayCommand(step)));
const ownLoss = computed(() => (teammates.value && ownBest.value ? teammates.value.value - ownBest.value.value : 0));
const TIE = 1e-9;

const words = computed(() => {
  if (!hint.value) return "";
  const { step } = hint.value;
  const best = describeMove(position.value, step);
  const operator = actingOperator(step);
  if (teammates.value && operator) {
    if (!ownBest.value) return "";
    const [owner, own] = [props.crew?.ownerOf(operator) ?? "", describeMove(position.value, ownBest.value.step)];
    return ownLoss.value < TIE
      ? t("hint.tie", { own, owner, best })
      : t("hint.leave", { own, owner, best, gap: chancePoints(position.value, ownLoss.value) });
  }
  return hintText(position.value, hint.value);
});

const advised = computed(() => (teammates.value && ownLoss.value < TIE ? ownBest.value : hint.value)?.step);

watch(advised, async (step, earlier) => {
  // An exact answer that follows an estimate must not change the pick under the player's finger.
  if (earlier) return;
  if (step?.type === "variable") variable.value = step.number;
  else if (step && "operator" in step && step.type !== "heal") pick(step.operator);
  await nextTick();
  const subject = step && "operator" in step ? `[data-operator="${step.operator}"]` : "[data-challenge]";
  document.querySelector(subject)?.scrollIntoView({ block: "nearest" });
});
</script>

<template>
  <div class="hint row">
    <AppIcon name="lightbulb" />
    <p data-testid="hint">
      <b v-if="isEstimate">{{ `${t(isFinal ? "hint.estimate" : "hint.forNow")} ` }}</b>
      <template v-if="words">{{ words }}</template><SolverStatus v-else />
    </p>
    <button class="icon-btn" :aria-label="t('hint.close')" @click="$emit('close')"><AppIcon name="x" /></button>
  </div>
</template>

<style scoped>
.hint {
  padding: 0 calc(var(--edge) - 8px) 0 var(--edge);
  border-bottom: 1px solid var(--decision);
  background: #17234a;
  font-size: 15px;
}
p {
  flex: 1;
  min-width: 0;
  padding-block: 4px;
}
@media (width < 900px) {
  .hint {
    font-size: 14px;
    line-height: 1.2;
  }
}
</style>
