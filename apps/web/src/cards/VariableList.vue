<script setup lang="ts">
import { FACES, needsText, type ChallengeId, type Die } from "@hvt/rules";
import DieFace from "../art/DieFace.vue";
import { useDeck } from "../ui/deck.ts";
import { spentText } from "./card-text.ts";
import PaperRow from "./PaperRow.vue";
import VariableTag from "./VariableTag.vue";

const { spent = [] } = defineProps<{
  id: ChallengeId;
  active?: Die | null;
  tags?: boolean;
  /** The numbers that earlier challenges have used up. */
  spent?: readonly Die[];
}>();
const deck = useDeck();
</script>

<template>
  <ol>
    <PaperRow
      v-for="die in FACES"
      :key="die"
      :lit="die === active"
      :class="{ spent: spent.includes(die) }"
      :number="spent.includes(die) ? '' : needsText(deck.challenges.get(id).variables[die].threshold)"
    >
      <DieFace :die />
      <span class="clipped">{{ spentText(spent, die) ?? deck.challenges.get(id).variables[die].name }}</span>
      <VariableTag v-if="tags && !spent.includes(die)" :variable="deck.challenges.get(id).variables[die]" />
    </PaperRow>
  </ol>
</template>

<style scoped>
ol {
  display: flex;
  flex-direction: column;
}
svg {
  font-size: 1.25em;
}
@media (width < 400px) {
  small:lang(de) {
    width: min-content;
    line-height: 1;
  }
}
li.spent {
  --die: #8d846c;
  background: repeating-linear-gradient(135deg, var(--paper-line) 0 4px, transparent 4px 8px);
  font-weight: 700;
}
</style>
