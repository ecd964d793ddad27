<script setup lang="ts">
import { deckWords } from "@hvt/text";
import { t } from "@hvt/text/words/options";
import { useDeck } from "./deck.ts";
import DeckDifferences from "./DeckDifferences.vue";

defineProps<{ brief?: boolean }>();
const deck = useDeck();
</script>

<template>
  <section v-if="deck.file" :aria-label="t('deck')">
    <p>
      <span class="caption">{{ t("deck.notPrinted") }}</span><br /><b
        ><bdi translate="no">{{ deckWords(deck.file).name }}</bdi></b
      >
    </p>
    <p v-if="deck.file.text && !brief" class="muted">
      <bdi>{{ deckWords(deck.file).text }}</bdi>
    </p>
    <DeckDifferences :folded="brief" />
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 2px;
  margin-block: 6px;
  padding: 8px 12px;
  border-left: 3px solid var(--brass);
  border-radius: 0 8px 8px 0;
  background: #d9b47114;
  overflow-wrap: anywhere;
}
</style>
