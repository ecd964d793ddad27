<script setup lang="ts">
import { computed } from "vue";
import { playInTab } from "../session/seats.ts";
import type { Fetched } from "../session/unfinished.ts";
import SideAvatar from "../ui/SideAvatar.vue";
import { summaryOf } from "./summary.ts";

const { fetched, seat } = defineProps<{ fetched: Fetched; seat: number }>();
const row = computed(() => summaryOf(fetched, seat));
</script>

<template>
  <li class="panel row">
    <SideAvatar :side="row.side" />
    <p>
      <b class="clipped">{{ row.title }}</b><span class="muted">{{ row.note }}</span>
    </p>
    <span v-if="row.badge" class="pill" :class="{ go: row.waitsForYou, won: row.badge === 'Won' }">{{
      row.badge
    }}</span>
    <RouterLink class="btn small" :to="`/m/${fetched.held.id}`" @click="playInTab(fetched.held.id, seat)">{{
      row.action
    }}</RouterLink>
  </li>
</template>

<style scoped>
li {
  gap: 10px;
  padding: 8px 12px 10px;
}
p {
  display: grid;
  flex: 1;
  min-width: 0;
  font-size: 13px;
}
p b {
  font: 700 21px var(--display);
}
.won {
  background: var(--clear);
  color: var(--ink);
}
</style>
