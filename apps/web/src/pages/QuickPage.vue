<script setup lang="ts">
import { CLOCK_SECONDS } from "@hvt/protocol";
import { useIntervalFn } from "@vueuse/core";
import { computed, onUnmounted, ref, watch } from "vue";
import { useRouter } from "vue-router";
import { notifyIfAway } from "../device/notifications.ts";
import { preferences } from "../device/preferences.ts";
import { findOpponent } from "../session/quick-match.ts";
import { playBot } from "../session/start.ts";
import AppIcon from "../ui/AppIcon.vue";
import { messageOf, notify } from "../ui/notice.ts";
import NotifySwitch from "../ui/NotifySwitch.vue";
import RulesInForce from "../ui/RulesInForce.vue";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import SitePage from "../ui/SitePage.vue";
import { useTask } from "../ui/task.ts";
import { clockText, SIDE_NAMES } from "../ui/wording.ts";

const BOT_OFFER_MS = 20_000;
const SIDES = [
  ["operators", SIDE_NAMES.operators],
  ["hvt", SIDE_NAMES.hvt],
  ["random", "Either"],
] as const;

const router = useRouter();
const task = useTask();
const trouble = ref("");
const since = Date.now();
const waited = ref(0);
useIntervalFn(() => (waited.value = Date.now() - since), 500);
const offerBot = computed(() => waited.value >= BOT_OFFER_MS);

// A side of this tab's own: the preference is shared, and another tab's choice must not move this one in the queue.
const side = ref(preferences.quickSide);
let stop = new AbortController();
let search = Promise.resolve(false);

function startSearch(): void {
  stop.abort();
  stop = new AbortController();
  const { signal } = stop;
  preferences.quickSide = side.value;
  search = search.then(async (paired) => {
    if (paired) return true;
    const id = await findOpponent(side.value, signal, (error) => (trouble.value = error ? messageOf(error) : ""));
    if (!id) return false;
    if (signal.aborted) notify("An opponent was found just before you stopped looking, so the match has begun.");
    void notifyIfAway("An opponent has joined");
    await router.replace(`/m/${id}`);
    return true;
  });
}

async function takeBot(): Promise<void> {
  stop.abort();
  if (await search) return;
  await playBot({ side: side.value, difficulty: "medium" }).catch((error: unknown) => {
    startSearch();
    throw error;
  });
}

watch(side, startSearch, { immediate: true });
onUnmounted(() => stop.abort());
</script>

<template>
  <SitePage title="Quick match" :width="520">
    <section class="panel stack">
      <h1 class="page-title">Looking for an opponent</h1>
      <p class="waited row"><AppIcon name="hourglass" />Waiting · {{ clockText(waited) }}</p>
      <p v-if="trouble || task.error" class="error" role="alert">{{ trouble || task.error }}</p>
      <SegmentedChoice v-model="side" label="Your side" :choices="SIDES" />
      <RulesInForce :settings="{ mode: 'duel', difficulty: 'medium' }" :clock="CLOCK_SECONDS.quickMatch" aids />
      <p class="muted">Quick matches are public: anyone can watch.</p>
      <NotifySwitch />
      <p role="status">{{ offerBot ? "Nobody has come yet. You can keep waiting, or play the bot." : "" }}</p>
      <button v-if="offerBot" class="btn go" @click="task.run(takeBot)">Play the bot instead</button>
      <RouterLink class="btn" to="/">Cancel</RouterLink>
    </section>
  </SitePage>
</template>

<style scoped>
section {
  padding: clamp(14px, 4vw, 24px);
}
.waited {
  color: var(--operators);
  font: 700 26px var(--display);
  font-variant-numeric: tabular-nums;
}
</style>
