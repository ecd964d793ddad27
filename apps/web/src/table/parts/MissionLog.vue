<script setup lang="ts">
import { nextTick, onMounted, useTemplateRef, watch } from "vue";
import { useTable } from "../state/table.ts";
import LogLine from "./LogLine.vue";

const { lines } = useTable();
const list = useTemplateRef<HTMLElement>("list");

async function showLatest(): Promise<void> {
  await nextTick();
  list.value?.scrollTo({ top: list.value.scrollHeight });
}
onMounted(showLatest);
watch(() => lines.value.length, showLatest);
</script>

<template>
  <ol ref="list" tabindex="0" aria-label="Mission log">
    <li v-for="(line, index) in lines" :key="index"><LogLine :line /></li>
  </ol>
</template>

<style scoped>
ol {
  min-height: 0;
  overflow-y: auto;
  scrollbar-color: var(--line) transparent;
  scrollbar-width: thin;
}
li {
  padding: 7px 0;
  border-top: 1px solid #22333a;
}
</style>
