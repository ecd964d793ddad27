<script setup lang="ts">
import type { Entry } from "@hvt/protocol";
import EntryActions from "./EntryActions.vue";
import EntryEmblem from "./EntryEmblem.vue";
import EntryName from "./EntryName.vue";
import { usePages } from "./pages.ts";
import PageTurner from "./PageTurner.vue";

const { title, entries } = defineProps<{ title: string; entries: readonly Entry[] }>();
const pages = usePages(
  () => entries,
  4,
  () => title,
);
</script>

<template>
  <div v-if="entries.length > 0" class="stack queue">
    <h3 class="caption">{{ title }}</h3>
    <ul class="stack" :aria-label="title">
      <li v-for="entry in pages.rows" :key="entry.player" class="row">
        <b class="row"><EntryEmblem :entry /><EntryName :entry /></b>
        <EntryActions :entry />
      </li>
    </ul>
    <PageTurner v-model="pages.page" :size="pages.size" :total="pages.total" what="players" />
  </div>
</template>

<style scoped>
.queue {
  gap: 4px;
  padding-block: 10px 4px;
  border-top: 1px solid var(--panel-line);
}
li {
  flex-wrap: wrap;
}
b {
  flex: 1 1 120px;
  min-width: 0;
  font-size: 16px;
}
</style>
