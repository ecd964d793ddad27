<script setup lang="ts">
import type { CardList } from "@hvt/rules";
import ChallengeCard from "../cards/ChallengeCard.vue";
import OperatorCard from "../cards/OperatorCard.vue";
import ScenarioCard from "../cards/ScenarioCard.vue";
import TargetCard from "../cards/TargetCard.vue";

defineProps<{ list: CardList; id: string; large?: boolean }>();
</script>

<template>
  <OperatorCard v-if="list === 'operators'" :id :skills="large" />
  <TargetCard v-else-if="list === 'hvts'" :id />
  <ChallengeCard v-else-if="list === 'challenges'" :id ratings />
  <ScenarioCard v-else :id />
</template>
