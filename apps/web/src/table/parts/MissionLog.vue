<script setup lang="ts">
import { t } from "@hvt/text/words/table";
import { useTemplateRef } from "vue";
import { useFollowing } from "../../ui/following.ts";
import { useTable } from "../state/table.ts";
import LogLine from "./LogLine.vue";

const { lines } = useTable();
const { following, showNewest } = useFollowing(useTemplateRef<HTMLElement>("list"), () => lines.value.length);
</script>

<template>
  <div class="lines">
    <ol ref="list" tabindex="0" :aria-label="t('log')">
      <li v-for="(line, index) in lines" :key="index"><LogLine :line /></li>
    </ol>
    <button v-if="!following" class="btn small" @click="showNewest">{{ t("log.newest") }}</button>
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
