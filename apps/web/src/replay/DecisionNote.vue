<script setup lang="ts">
import { t } from "@hvt/text/words/replay";
import { computed } from "vue";
import SolverStatus from "../solver/SolverStatus.vue";
import CallExplained from "../table/result/CallExplained.vue";
import { moveText } from "../table/result/calls.ts";
import GradeMark from "../table/result/GradeMark.vue";
import GradeTally from "../table/result/GradeTally.vue";
import { useTable } from "../table/state/table.ts";
import AppIcon from "../ui/AppIcon.vue";
import type { LookBack } from "./look-back.ts";

const { lookBack } = defineProps<{ lookBack: LookBack }>();
const { names, shown, position } = useTable();

const isReplaying = computed(() => lookBack.at !== null && lookBack.at < lookBack.length && !lookBack.trial.question);
const decisions = computed(() => lookBack.decisions ?? []);
/** The one that the table is about to show. */
const decision = computed(() => decisions.value.find(({ step }) => step === shown.value));
const previous = computed(() => decisions.value.findLast(({ step }) => step < (lookBack.at ?? 0)));
const next = computed(() => decisions.value.find(({ step }) => step > (lookBack.at ?? 0)));

/** A draft or a variable is judged on cards that the operators could not see. */
const isSecret = computed(() => {
  const { hand, gauntlet } = position.value;
  const { kind, cost } = decision.value ?? {};
  return !!cost && (kind === "arrange" ? hand.includes(null) : kind === "variable" && gauntlet.includes(null));
});
</script>

<template>
  <section v-if="isReplaying && lookBack.isSettled && lookBack.decisions !== null" :aria-label="t('decision.title')">
    <div class="said" aria-live="polite">
      <template v-if="decision">
        <div v-if="isSecret">
          <p class="who"><GradeMark :grade="decision.grade" />{{ names[decision.side] }}</p>
          <p>{{ t("decision.secret", { move: moveText(position, decision.played) }) }}</p>
        </div>
        <CallExplained v-else :before="position" :decision>
          <p class="who"><GradeMark :grade="decision.grade" />{{ names[decision.side] }}</p>
        </CallExplained>
      </template>
      <template v-else-if="lookBack.decisions">
        <GradeTally :decisions aria-hidden="true" />
        <p class="muted">{{ t("decision.none") }}</p>
      </template>
      <SolverStatus v-else class="muted">{{ t("decision.marking") }}</SolverStatus>
    </div>
    <div class="row">
      <button v-if="isSecret" class="btn small" @click="lookBack.viewAs('hvt')">
        <AppIcon name="eye" />{{ t("decision.why") }}
      </button>
      <button
        v-else-if="decision?.cost && decision.best"
        class="btn small"
        @click="lookBack.trial.start(decision.step)"
      >
        <AppIcon name="rotate-ccw" />{{ t("trial.title") }}
      </button>
      <button
        v-for="[label, icon, to] in [
          [t('decision.previous'), 'skip-back', previous],
          [t('decision.next'), 'skip-forward', next],
        ] as const"
        :key="icon"
        class="btn small"
        :aria-label="label"
        :title="label"
        :aria-disabled="!to"
        @click="to && lookBack.seek(to.step)"
      >
        <AppIcon :name="icon" />
      </button>
    </div>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: 6px 16px;
  min-height: 76px;
  padding: 6px var(--edge);
  border-bottom: 1px solid var(--line);
  background: #17234a;
}
.said {
  flex: 1 1 220px;
  min-width: 0;
}
.who {
  display: flex;
  align-items: center;
  gap: 10px;
  font-size: 17px;
}
.btn {
  box-shadow: none;
}
</style>
