<script setup lang="ts">
import { ApiError } from "@hvt/client";
import { CLOCK_SECONDS } from "@hvt/protocol";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/entry";
import { t as home } from "@hvt/text/words/home";
import { useIntervalFn } from "@vueuse/core";
import { computed, onUnmounted, ref, watch } from "vue";
import { useRouter } from "vue-router";
import { notifyIfAway } from "../device/notifications.ts";
import { findOpponent, rememberSide, wantedSide } from "../session/quick-match.ts";
import { usualOptions } from "../session/setup.ts";
import { playBot } from "../session/start.ts";
import AppIcon from "../ui/AppIcon.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import { messageOf, notify } from "../ui/notice.ts";
import NotifySwitch from "../ui/NotifySwitch.vue";
import RulesInForce from "../ui/RulesInForce.vue";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import SitePage from "../ui/SitePage.vue";
import { useTask } from "../ui/task.ts";
import { clockText, SIDE_NAMES } from "../ui/wording.ts";

const BOT_OFFER_MS = 20_000;
const sides = computed(
  () =>
    [
      ["both", t("side.both")],
      ["operators", SIDE_NAMES.operators],
      ["hvt", SIDE_NAMES.hvt],
      ["random", t("side.either")],
    ] as const,
);

const router = useRouter();
const task = useTask();
const trouble = ref<unknown>(null);
const isUnheard = computed(() => trouble.value instanceof ApiError && trouble.value.kind === "no-answer");
const turnedAway = ref<unknown>(null);
const since = Date.now();
const waited = ref(0);
useIntervalFn(() => (waited.value = Date.now() - since), 500);
const offerBot = computed(() => waited.value >= BOT_OFFER_MS);

// A side of this tab's own: the preference is shared, and another tab's choice must not move this one in the queue.
const side = ref(wantedSide());
let stop = new AbortController();
let search = Promise.resolve(false);

function startSearch(): void {
  stop.abort();
  stop = new AbortController();
  const { signal } = stop;
  rememberSide(side.value);
  search = search.then(async (paired) => {
    if (paired) return true;
    const onTrouble = (error: unknown) => (trouble.value = error);
    const id = await findOpponent(side.value, signal, onTrouble).catch((error: unknown) => {
      turnedAway.value = error;
      return null;
    });
    if (!id) return false;
    if (signal.aborted) notify(() => t("quick.late"));
    void notifyIfAway(t("quick.found"));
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
  <SitePage :title="home('quick')" :width="520">
    <section v-if="turnedAway" class="panel stack">
      <h1 class="page-title">{{ home("quick") }}</h1>
      <p class="error" role="alert">{{ messageOf(turnedAway) }}</p>
      <RouterLink class="btn" to="/">{{ common("home") }}</RouterLink>
    </section>
    <section v-else class="panel stack">
      <h1 class="page-title">{{ t("quick.looking") }}</h1>
      <p class="waited row"><AppIcon name="hourglass" />{{ t("quick.waiting", { time: clockText(waited) }) }}</p>
      <LoadTrouble v-if="isUnheard" />
      <p v-else-if="trouble || task.error" class="error" role="alert">
        {{ trouble ? messageOf(trouble) : task.error }}
      </p>
      <SegmentedChoice v-model="side" :label="t('side.label')" :choices="sides" />
      <RulesInForce
        :settings="{ mode: 'duel', difficulty: 'medium', options: usualOptions(side) }"
        :series="side === 'both'"
        :rated="side === 'both'"
        :clock="CLOCK_SECONDS.quickMatch"
        aids
      />
      <p v-if="side !== 'both'" class="muted">{{ t("quick.unrated") }}</p>
      <p class="muted">{{ t("quick.public") }}</p>
      <NotifySwitch />
      <div class="actions stack">
        <p role="status">{{ offerBot ? t("quick.nobody") : "" }}</p>
        <button v-if="offerBot" class="btn go" @click="task.run(takeBot)">{{ t("quick.bot") }}</button>
        <RouterLink class="btn" to="/">{{ common("cancel") }}</RouterLink>
      </div>
    </section>
  </SitePage>
</template>

<style scoped>
section {
  padding: clamp(14px, 4vw, 24px);
}
/* A series and its rules are more than a phone shows at once. */
@media (height >= 500px) {
  .actions {
    position: sticky;
    bottom: 0;
    margin-bottom: -12px;
    padding-bottom: 12px;
    background: var(--panel);
  }
}
.waited {
  color: var(--operators);
  font: 700 26px var(--display);
  font-variant-numeric: tabular-nums;
}
</style>
