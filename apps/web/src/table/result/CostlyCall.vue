<script setup lang="ts">
import { actingOperator, callsign, type Moment } from "@hvt/rules";
import { describeMove, points } from "@hvt/text";
import { computed } from "vue";
import OperatorCard from "../../cards/OperatorCard.vue";
import { useSolved } from "../../solver/solver.ts";
import SolverStatus from "../../solver/SolverStatus.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { stageText } from "../../ui/wording.ts";
import { useTable } from "../state/table.ts";
import type { Mistake } from "./mistakes.ts";
import DraftCompared from "./DraftCompared.vue";

const { mistake, moment } = defineProps<{ mistake: Mistake; moment: Moment }>();
const { props, record } = useTable();

const solved = useSolved("hint", () =>
  mistake.better ? null : { ...record.value, steps: record.value.steps.slice(0, mistake.step) },
);
const better = computed(() => mistake.better ?? solved.value?.step);
const drafts = computed(() =>
  moment.step.type === "arrange" && better.value?.type === "arrange"
    ? { played: moment.step.cards, better: better.value.cards }
    : null,
);
const operator = computed(() => better.value && actingOperator(better.value));

const text = computed(() => {
  if (!better.value) return "";
  const gain = `by ${points(mistake.cost)} points`;
  if (drafts.value) return `Another draft from the same hand was better, ${gain}.`;
  const { before, step } = moment;
  const owner = mistake.otherOwnerOf?.(better.value);
  const aside = owner && operator.value ? ` ${callsign(before.deck, operator.value)} was ${owner}.` : "";
  return `${describeMove(before, step)}. Better: ${describeMove(before, better.value)}, ${gain}.${aside}`;
});

/** A draft shows only once it is made, and only with the cards face up. Any other call is seen as it was asked. */
function see(): void {
  if (drafts.value) props.seek?.(mistake.step + 1, "all");
  else props.seek?.(mistake.step);
}
</script>

<template>
  <article class="stack" :class="{ wide: drafts }">
    <div class="row">
      <OperatorCard v-if="operator" :id="operator" aria-hidden="true" />
      <p>
        <b>{{ mistake.whose }} costliest call · {{ drafts ? "The draft" : stageText(moment.before) }}</b
        ><br />
        <span v-if="text">{{ text }}</span><SolverStatus v-else />
      </p>
      <button v-if="props.seek" class="btn small" @click="see"><AppIcon name="play" solid />See it</button>
    </div>
    <DraftCompared v-if="drafts" v-bind="drafts" />
  </article>
</template>

<style scoped>
article {
  flex: 1 1 340px;
  align-content: center;
  gap: 6px;
  min-width: 0;
  padding: 10px 14px;
  border-radius: 12px;
  background: #17234a;
  overflow-wrap: anywhere;
}
.wide {
  flex-basis: 100%;
}
.row {
  --card-width: 36px;
  gap: 10px;
}
p {
  flex: 1;
}
.btn {
  flex: none;
}
</style>
