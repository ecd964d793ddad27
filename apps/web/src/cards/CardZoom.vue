<script setup lang="ts">
import { CHALLENGES, OPERATORS, TARGETS } from "@hvt/rules";
import { computed } from "vue";
import ModalDialog from "../ui/ModalDialog.vue";
import CardDetails from "./CardDetails.vue";
import type { AnyCard } from "./zoom.ts";

const { card } = defineProps<{ card: AnyCard; tags?: boolean }>();

const title = computed(() => {
  if (card.kind === "operator") return OPERATORS[card.id].name;
  return card.kind === "target" ? TARGETS[card.id].name : CHALLENGES[card.id].name;
});
</script>

<template>
  <ModalDialog :title :width="620"><CardDetails :card :tags /></ModalDialog>
</template>
