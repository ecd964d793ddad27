<script setup lang="ts">
import type { DeckFile } from "@hvt/rules";
import { t as deckPage } from "@hvt/text/words/deckPage";
import { t } from "@hvt/text/words/newMatch";
import type { Load } from "../session/load.ts";
import LoadTrouble from "../ui/LoadTrouble.vue";
import SegmentedChoice from "../ui/SegmentedChoice.vue";

const decks = () =>
  [
    [false, t("deck.printed")],
    [true, t("deck.conditions")],
  ] as const;

/** With `linked`, the deck is given, and there is only its loading to tell of. */
defineProps<{ linked?: Load<DeckFile> | null }>();
const conditions = defineModel<boolean>({ required: true });
</script>

<template>
  <SegmentedChoice v-if="!linked" v-model="conditions" :label="t('deck')" :choices="decks()" />
  <p v-else-if="linked.refusal" class="error" role="alert">{{ linked.refusal }}</p>
  <LoadTrouble v-else-if="linked.trouble">{{ deckPage("trouble") }}</LoadTrouble>
  <p v-else-if="!linked.value" class="muted" role="status">{{ deckPage("opening") }}</p>
</template>
