<script setup lang="ts">
import { chancePoints, describeMove, sentencesText, whyBetter } from "@hvt/text";
import { t } from "@hvt/text/words/replay";
import { computed, ref, watch } from "vue";
import { useSolved } from "../solver/solver.ts";
import SolverStatus from "../solver/SolverStatus.vue";
import { moveText } from "../table/result/calls.ts";
import GradeMark from "../table/result/GradeMark.vue";
import { judge } from "./judge.ts";
import type { Question, Trial } from "./trial.ts";

const { trial, question } = defineProps<{ trial: Trial; question: Question }>();

const moves = useSolved(
  "rateMoves",
  () => question.match.record,
  () => "long",
);
const isEstimate = useSolved("isEstimate", () => (question.match.record.deck ? question.match.record : null));
const isShown = ref(false);
const tried = computed(() => trial.tries.at(-1));
watch(
  () => trial.tries.length,
  () => (isShown.value = false),
);

const original = computed(() => moves.value && judge(moves.value, question.played));
const latest = computed(() => moves.value && tried.value && judge(moves.value, tried.value));
const isAnswered = computed(() => isShown.value || !!latest.value?.isFound);

const words = computed(() => {
  const { before, played } = question;
  const best = moves.value?.[0]?.step;
  if (!isShown.value && !tried.value) {
    return played.type === "arrange" ? t("trial.draft") : t("trial.move", { move: describeMove(before, played) });
  }
  if (!best) return "";
  const why = (move = best) => (original.value?.cost ? whyBetter(before, played, move).sentences : []);
  if (isShown.value) return sentencesText([t("trial.best", { move: describeMove(before, best) }), ...why()]);
  if (!tried.value || !latest.value) return "";
  const [move, gap] = [moveText(before, tried.value), chancePoints(before, latest.value.cost)];
  if (!latest.value.isFound) return t("trial.missed", { number: trial.tries.length, move, gap });
  if (latest.value.cost) return t("trial.near", { gap });
  return sentencesText([t("trial.found", { move }), ...why(tried.value)]);
});
</script>

<template>
  <aside :aria-label="t('trial.title')">
    <p role="status">
      <GradeMark v-if="latest && !isShown" class="title" :grade="latest.grade" />
      <b v-else class="title heading">{{ t("trial.title") }}</b>{{ " " }}
      <b v-if="isEstimate">{{ t("trial.estimate") }}{{ " " }}</b>
      <template v-if="words">{{ words }}</template><SolverStatus v-else />
    </p>
    <div class="row">
      <button v-if="!isAnswered" class="btn small" @click="isShown = true">{{ t("trial.show") }}</button>
      <button class="btn small" :class="{ teal: isAnswered }" @click="trial.close">
        {{ trial.fromReplay ? t("trial.toReplay") : t("trial.toDebrief") }}
      </button>
    </div>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
  padding: 6px var(--edge);
  border-bottom: 1px solid var(--decision);
  background: #17234a;
  font-size: 16px;
}
p {
  flex: 1 1 300px;
}
.title {
  margin-right: 6px;
  font-size: 1.2em;
}
.btn {
  box-shadow: none;
}
@media (width < 900px) {
  aside {
    font-size: 14px;
  }
}
</style>
