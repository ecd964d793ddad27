<script setup lang="ts">
import type { Listing } from "@hvt/protocol";
import { useTimeoutPoll } from "@vueuse/core";
import { ref, shallowRef, watch } from "vue";
import { useRouter } from "vue-router";
import { api } from "../session/server.ts";
import AppIcon from "../ui/AppIcon.vue";
import { lazyPart } from "../ui/lazy.ts";
import { messageOf } from "../ui/notice.ts";
import { useTask } from "../ui/task.ts";

const { before = null, most } = defineProps<{ before?: string | null; most?: number }>();
const LiveTile = lazyPart(() => import("./LiveTile.vue"));

const REFRESH_MS = 3000;
const router = useRouter();
const task = useTask();
const listing = shallowRef<Listing | null>(null);
const trouble = ref("");

async function refresh(): Promise<void> {
  if (document.hidden && listing.value) return;
  try {
    const page = before;
    const found = await api.list(page);
    if (page === before) listing.value = found;
    trouble.value = "";
  } catch (error) {
    trouble.value = messageOf(error);
  }
}
useTimeoutPoll(refresh, REFRESH_MS, { immediateCallback: true });
watch(() => before, refresh);

const watchBots = async () => router.push(`/m/${await api.exhibition()}`);
</script>

<template>
  <ul v-if="listing?.matches.length">
    <li v-for="match in listing.matches.slice(0, most)" :key="match.id"><LiveTile :match /></li>
  </ul>
  <div v-else class="panel empty">
    <p v-if="trouble || task.error" class="error">{{ trouble || task.error }}</p>
    <template v-else-if="listing">
      <p class="muted">{{ before ? "No more matches." : "Nobody is playing in public just now." }}</p>
      <button class="btn" @click="task.run(watchBots)"><AppIcon name="play" solid />Watch two bots play</button>
    </template>
  </div>
  <slot :next="listing?.next" />
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
  gap: 12px;
}
.empty {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 12px 20px;
  min-height: 144px;
  padding: 12px;
  font-size: 16px;
}
</style>
