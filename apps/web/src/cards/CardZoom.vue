<script setup lang="ts">
import { provide } from "vue";
import { useDeck } from "../ui/deck.ts";
import ModalDialog from "../ui/ModalDialog.vue";
import CardDetails from "./CardDetails.vue";
import { cardName, ZOOMED, type AnyCard } from "./zoom.ts";

defineProps<{ card: AnyCard; tags?: boolean }>();
const deck = useDeck();

// The card in here is as large as it gets.
provide(ZOOMED, null);
</script>

<template>
  <ModalDialog :title="cardName(deck, card)" :width="620"><CardDetails :card :tags /></ModalDialog>
</template>
