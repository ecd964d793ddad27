<script setup lang="ts">
import { deckFrom } from "@hvt/rules";
import { dossierOf } from "@hvt/text";
import { t } from "@hvt/text/words/cardNotes";
import { computed } from "vue";
import { useDeck } from "../ui/deck.ts";
import { cardName } from "./zoom.ts";

const { kind, id } = defineProps<{ kind: "operator" | "target"; id: string }>();
const deck = useDeck();

/** A card that a deck has renamed is somebody else. */
const dossier = computed(() => {
  const story = dossierOf(kind, id);
  return story && cardName(deck.value, { kind, id }) === cardName(deckFrom(null), { kind, id }) ? story : undefined;
});
</script>

<template>
  <section v-if="dossier" :aria-label="t('dossier')">
    <h3 class="caption">{{ t("dossier") }}</h3>
    <div class="sheet">
      <b>{{ dossier.background }}</b>
      <p>{{ dossier.story }}</p>
    </div>
  </section>
</template>

<style scoped>
section {
  --manila: #d8c79e;
  color: var(--ink);
}
h3 {
  width: fit-content;
  margin-bottom: -1px;
  padding: 4px 26px 2px 12px;
  border-radius: 7px 0 0;
  background: var(--manila);
  color: inherit;
  clip-path: polygon(0 0, calc(100% - 14px) 0, 100% 100%, 0 100%);
}
.sheet {
  padding: 10px 12px 12px;
  border-radius: 0 9px 9px;
  background: linear-gradient(var(--manila), var(--paper) 34px);
  line-height: 1.4;
}
b {
  display: block;
  margin-bottom: 6px;
  padding-bottom: 4px;
  border-bottom: 1px dashed var(--soft-ink);
}
</style>
