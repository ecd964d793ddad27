<script setup lang="ts">
import type { Pledge } from "@hvt/rules";
import type { FoldedMatch } from "../session/record.ts";
import GameTable from "../table/GameTable.vue";
import DecisionNote from "./DecisionNote.vue";
import { useLookBack } from "./look-back.ts";
import LookBackButton from "./LookBackButton.vue";
import RecordButtons from "./RecordButtons.vue";
import ReplayBar from "./ReplayBar.vue";

const { match, pledge } = defineProps<{ match: FoldedMatch; fileName: string; link?: string; pledge?: Pledge }>();
const lookBack = useLookBack(() => ({ match, viewer: "spectator", oddsBar: true, pledge }));
</script>

<template>
  <GameTable v-bind="lookBack.table">
    <template #menu><slot name="menu" /></template>
    <template #tools><LookBackButton :look-back /></template>
    <template #notice="{ playing }"><slot name="notice" /><ReplayBar :look-back :busy="playing" :link /></template>
    <template #note><DecisionNote :look-back /></template>
    <template #result><slot name="result" /><RecordButtons :look-back :file-name :link /></template>
  </GameTable>
</template>
