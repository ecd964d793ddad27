<script setup lang="ts">
import type { Position } from "@hvt/rules";
import type { Decision } from "@hvt/solver";
import { sentencesText } from "@hvt/text";
import { computed } from "vue";
import { reasonOf, verdictText } from "./calls.ts";
import DraftCompared from "./DraftCompared.vue";
import ReasonStrips from "./ReasonStrips.vue";

const { before, decision } = defineProps<{ before: Position; decision: Pick<Decision, "played" | "best" | "cost"> }>();

const reason = computed(() => reasonOf(before, decision));
const drafts = computed(() => {
  const { played, best, cost } = decision;
  return cost && played.type === "arrange" && best?.type === "arrange"
    ? { played: played.cards, better: best.cards }
    : null;
});
</script>

<template>
  <div class="explained">
    <div class="words">
      <slot />
      <p>{{ verdictText(before, decision) }}</p>
      <p v-if="reason" class="reason" data-testid="reason">{{ sentencesText(reason.sentences) }}</p>
    </div>
    <ReasonStrips v-if="reason?.strips" class="strips" :strips="reason.strips" />
    <DraftCompared v-if="drafts" class="cards" v-bind="drafts" />
  </div>
</template>

<style scoped>
.explained {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 20px;
  min-width: 0;
  overflow-wrap: anywhere;
}
.words {
  flex: 1 1 340px;
}
.reason {
  color: #c9d8ff;
}
.strips {
  flex: 1 1 540px;
}
.cards {
  flex: 1 0 100%;
}
</style>
