<script setup lang="ts">
import { FACES, needsText, type ChallengeId, type Die } from "@hvt/rules";
import DieFace from "../art/DieFace.vue";
import { useDeck } from "../ui/deck.ts";
import PaperRow from "./PaperRow.vue";
import VariableTag from "./VariableTag.vue";

defineProps<{ id: ChallengeId; active?: Die | null; tags?: boolean }>();
const deck = useDeck();
</script>

<template>
  <ol>
    <PaperRow
      v-for="die in FACES"
      :key="die"
      :lit="die === active"
      :number="needsText(deck.challenges.get(id).variables[die].threshold)"
    >
      <DieFace :die />
      <span class="clipped">{{ deck.challenges.get(id).variables[die].name }}</span>
      <VariableTag v-if="tags" :variable="deck.challenges.get(id).variables[die]" />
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
</style>
