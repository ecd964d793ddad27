<script setup lang="ts">
import type { ScenarioId } from "@hvt/rules";
import { changeParts } from "@hvt/text";
import { t } from "@hvt/text/words/cardNotes";
import { computed } from "vue";
import { useDeck } from "../ui/deck.ts";
import RichText from "../ui/RichText.ts";

const { id, most = Infinity } = defineProps<{ id: ScenarioId; most?: number }>();
const deck = useDeck();
const changes = computed(() => deck.value.scenarios.get(id).changes ?? []);
</script>

<template>
  <span v-if="changes.length > 0" class="changes" role="list" :aria-label="t('changes')">
    <span v-for="(change, index) in changes.slice(0, most)" :key="index" role="listitem">
      <RichText :parts="changeParts(deck, change)" />
    </span>
    <span v-if="changes.length > most" role="listitem">{{ t("more", { count: changes.length - most }) }}</span>
  </span>
</template>

<style scoped>
.changes {
  display: grid;
  gap: 2px;
  overflow-wrap: anywhere;
}
</style>
