<script setup lang="ts">
import { computed } from "vue";
import { useDeck } from "../ui/deck.ts";
import ModalDialog from "../ui/ModalDialog.vue";
import CardDetails from "./CardDetails.vue";
import type { AnyCard } from "./zoom.ts";

const { card } = defineProps<{ card: AnyCard; tags?: boolean }>();
const deck = useDeck();

const title = computed(() => {
  if (card.kind === "operator") return deck.value.operators.get(card.id).name;
  return card.kind === "target" ? deck.value.targets.get(card.id).name : deck.value.challenges.get(card.id).name;
});
</script>

<template>
  <ModalDialog :title :width="620"><CardDetails :card :tags /></ModalDialog>
</template>
