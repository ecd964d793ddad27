<script setup lang="ts">
import { CHALLENGES, FACES, needsText, type ChallengeId, type Die } from "@hvt/rules";
import DieFace from "../art/DieFace.vue";
import PaperRow from "./PaperRow.vue";
import VariableTag from "./VariableTag.vue";

defineProps<{ id: ChallengeId; active?: Die | null; tags?: boolean }>();
</script>

<template>
  <ol>
    <PaperRow
      v-for="die in FACES"
      :key="die"
      :lit="die === active"
      :number="needsText(CHALLENGES[id].variables[die].threshold)"
    >
      <DieFace :die />
      <span class="clipped">{{ CHALLENGES[id].variables[die].name }}</span>
      <VariableTag v-if="tags" :variable="CHALLENGES[id].variables[die]" />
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
