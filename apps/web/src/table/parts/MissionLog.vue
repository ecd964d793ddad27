<script setup lang="ts">
import { useResizeObserver } from "@vueuse/core";
import { ref, useTemplateRef, watch } from "vue";
import { useTable } from "../state/table.ts";
import LogLine from "./LogLine.vue";

const { lines } = useTable();
const list = useTemplateRef<HTMLElement>("list");

/** The log follows new lines until its reader scrolls away from the end. */
const following = ref(true);
const NEAR_THE_END = 8;
let lastTop = 0;

function onScroll(): void {
  if (!list.value) return;
  const { scrollHeight, scrollTop, clientHeight } = list.value;
  if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END) following.value = true;
  else if (scrollTop < lastTop) following.value = false;
  lastTop = scrollTop;
}

function follow(): void {
  if (!following.value || !list.value) return;
  list.value.scrollTop = list.value.scrollHeight;
  lastTop = list.value.scrollTop;
}

function showNewest(): void {
  following.value = true;
  follow();
  list.value?.focus();
}

useResizeObserver(list, follow);
watch(() => lines.value.length, follow, { flush: "post" });
</script>

<template>
  <div class="lines">
    <ol ref="list" tabindex="0" aria-label="Mission log" @scroll="onScroll">
      <li v-for="(line, index) in lines" :key="index"><LogLine :line /></li>
    </ol>
    <button v-if="!following" class="btn small" @click="showNewest">Jump to newest</button>
  </div>
</template>

<style scoped>
.lines {
  position: relative;
  display: flex;
  flex-direction: column;
  min-height: 0;
}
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
.btn {
  position: absolute;
  bottom: 6px;
  align-self: center;
}
</style>
