<script setup lang="ts">
import { fold, winnerOf, type Side } from "@hvt/rules";
import { computed, ref, useTemplateRef } from "vue";
import CopyButton from "../live/CopyButton.vue";
import GameTable from "../table/GameTable.vue";
import type { TableProps } from "../table/table.ts";
import AppIcon from "../ui/AppIcon.vue";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import { useCursor } from "./cursor.ts";
import { downloadRecord } from "./download.ts";
import ReplayControls from "./ReplayControls.vue";

const { table, live } = defineProps<{
  /** The table as it stands in the present. */
  table: TableProps;
  /** More steps may come, unless the match is over. */
  live?: boolean;
  /** The address that a link to a step is made from. */
  link?: string | null;
  fileName: string;
}>();

const over = computed(() => winnerOf(fold(table.record).position) !== null);
const running = computed(() => live && !over.value);
/** A player stays in the present while the match runs. */
const canLookBack = computed(() => !running.value || !table.move);
const { at, first, length, jump, seek, record } = useCursor(
  () => table.record,
  () => canLookBack.value,
);
const shown = useTemplateRef<{ playing: boolean }>("shown");

const view = ref<Side | "all">(table.viewer === "spectator" ? "operators" : table.viewer);
const views = computed(
  () =>
    [
      ["operators", "Operators"],
      ...(table.record.mode === "duel" ? [["hvt", "HVT"] as const] : []),
      ["all", "All cards"],
    ] as const,
);

const bound = computed((): TableProps => {
  const common = { ...table, record: record.value, jump: jump.value, seek };
  if (at.value === null) return common;
  const viewer = view.value === "all" ? "spectator" : view.value;
  return {
    ...common,
    viewer,
    open: view.value === "all",
    move: undefined,
    crew: undefined,
    tips: false,
    oddsBar: true,
  };
});
</script>

<template>
  <GameTable ref="shown" v-bind="bound">
    <template #people><slot name="people" /></template>
    <template #clock><slot v-if="at === null" name="clock" /></template>
    <template #menu="{ close }"><slot name="menu" :close /></template>
    <template #tools>
      <button
        v-if="canLookBack && at === null && !over"
        class="icon-btn"
        aria-label="Look back"
        title="Look back"
        @click="seek(length - 1)"
      >
        <AppIcon name="history" />
      </button>
      <slot name="tools" />
    </template>
    <template #notice>
      <slot name="notice" />
      <ReplayControls v-if="at !== null" :at :first :length :busy="shown?.playing ?? false" @seek="seek">
        <SegmentedChoice v-if="!running" v-model="view" label="Whose view" hide-label :choices="views" />
        <CopyButton v-if="link" class="small" :link="`${link}?step=${at}`" aria-label="Link here"
          ><span class="wide-only">Link here</span></CopyButton
        >
        <button class="btn small" @click="seek(null)">
          {{ running ? "Back to live" : over ? "Result" : "Close" }}
        </button>
      </ReplayControls>
    </template>
    <template #result>
      <slot name="result" />
      <div class="buttons">
        <button class="btn small" @click="seek(first)"><AppIcon name="play" solid />Replay</button>
        <CopyButton v-if="link" class="small" :link>Copy link</CopyButton>
        <button class="btn small" @click="downloadRecord(table.record, fileName)">
          <AppIcon name="download" />Download
        </button>
        <RouterLink class="btn small" to="/"><AppIcon name="house" />Home</RouterLink>
      </div>
    </template>
    <slot />
  </GameTable>
</template>

<style scoped>
.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: 10px 8px;
}
.buttons > * {
  flex: 1 1 40%;
  white-space: nowrap;
}
</style>
