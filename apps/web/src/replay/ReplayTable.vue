<script setup lang="ts">
import type { FoldedMatch } from "../session/record.ts";
import GameTable from "../table/GameTable.vue";
import { useLookBack } from "./look-back.ts";
import LookBackButton from "./LookBackButton.vue";
import RecordButtons from "./RecordButtons.vue";
import ReplayBar from "./ReplayBar.vue";

const { match } = defineProps<{ match: FoldedMatch; fileName: string }>();
const lookBack = useLookBack(() => ({ match, viewer: "spectator", oddsBar: true }));
</script>

<template>
  <GameTable v-bind="lookBack.table">
    <template #menu><slot name="menu" /></template>
    <template #tools><LookBackButton :look-back /></template>
    <template #notice="{ playing }"><slot name="notice" /><ReplayBar :look-back :busy="playing" /></template>
    <template #result><RecordButtons :look-back :file-name /></template>
  </GameTable>
</template>
