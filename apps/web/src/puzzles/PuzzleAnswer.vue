<script setup lang="ts">
import { rollFor, type Position } from "@hvt/rules";
import { describeMove, sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/puzzles";
import { computed } from "vue";
import type { Study } from "../solver/worker.ts";
import MoveOutcomes from "./MoveOutcomes.vue";
import { explain } from "./words.ts";

const { position, study } = defineProps<{ position: Position; study: Study }>();
const reason = computed(() => explain(position, study));

function stripOf(which: "answer" | "trap") {
  const { step } = study[which];
  const own = "operator" in step && rollFor(position, step);
  if (own) return own.ok ? { faces: own.value.faces } : undefined;
  const reply = reason.value.strips?.[which === "answer" ? "better" : "played"];
  return reply && { faces: reply.roll.faces, label: reply.label };
}
</script>

<template>
  <div class="answer" data-testid="answer">
    <div class="words">
      <p v-if="reason.idea">
        <b>{{ reason.idea }}</b>
      </p>
      <p class="facts">{{ sentencesText(reason.sentences) }}</p>
      <p class="muted key">
        {{
          sentencesText([
            t(position.firstLeg ? "key.series" : "key.match"),
            study.branches.answer.length > 0 && t("key.average"),
          ])
        }}
      </p>
    </div>
    <MoveOutcomes
      v-for="(title, which) in { answer: t('move.best'), trap: t(study.kind ? 'move.obvious' : 'move.worse') }"
      :key="which"
      class="outcomes"
      :title
      :move="describeMove(position, study[which].step)"
      :side="study.side"
      :value="study[which].value"
      :strip="stripOf(which)"
      :branches="study.branches[which]"
    />
  </div>
</template>

<style scoped>
.answer {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 24px;
}
.words {
  flex: 3 1 380px;
}
.facts {
  color: #c9d8ff;
}
.key {
  font-size: 13px;
}
.outcomes {
  flex: 1 1 300px;
}
</style>
