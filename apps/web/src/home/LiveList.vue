<script setup lang="ts">
import { t } from "@hvt/text/words/home";
import { computed, watch } from "vue";
import { useRouter } from "vue-router";
import { useLoad } from "../session/load.ts";
import { api } from "../session/server.ts";
import AppIcon from "../ui/AppIcon.vue";
import { lazyPart } from "../ui/lazy.ts";
import LoadTrouble from "../ui/LoadTrouble.vue";
import { useTask } from "../ui/task.ts";

const { before = null, most } = defineProps<{ before?: string | null; most?: number }>();
const LiveTile = lazyPart(() => import("./LiveTile.vue"));

const router = useRouter();
const task = useTask();
const live = useLoad(() => api.list(before), { refresh: () => !document.hidden });
const failed = computed(() => live.trouble || live.refusal !== "");
const listing = computed(() => (failed.value ? null : live.value));
watch(() => before, live.again);

const watchBots = async () => router.push(`/m/${await api.exhibition()}`);
</script>

<template>
  <ul v-if="listing?.matches.length">
    <li v-for="match in listing.matches.slice(0, most)" :key="match.id"><LiveTile :match /></li>
  </ul>
  <div v-else class="panel empty">
    <LoadTrouble v-if="failed">{{ t("live.trouble") }}</LoadTrouble>
    <template v-else-if="listing">
      <p class="muted">{{ before ? t("live.noMore") : t("live.nobody") }}</p>
      <button class="btn" @click="task.run(watchBots)"><AppIcon name="play" solid />{{ t("live.bots") }}</button>
      <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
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
