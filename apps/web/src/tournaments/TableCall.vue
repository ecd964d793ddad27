<script setup lang="ts">
import { pairingOf } from "@hvt/protocol";
import { withFullStop } from "@hvt/text";
import { t } from "@hvt/text/words/pairings";
import { useDocumentVisibility, useTimeoutFn } from "@vueuse/core";
import { computed, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import { notifyIfAway } from "../device/notifications.ts";
import { playSound } from "../device/sound.ts";
import { attend, attending, playingIn } from "../session/attending.ts";
import { useLoad } from "../session/load.ts";
import { knownMe, me } from "../session/player.ts";
import { notify } from "../ui/notice.ts";
import { isolate } from "../ui/wording.ts";
import { opponentIn } from "./facts.ts";
import { useFeed } from "./feed.ts";
import { eventPath } from "./server.ts";
import { entryNews, roundName } from "./wording.ts";

/** Long enough to read who the opponent is. */
const NOTICE_MS = 3000;

const { id } = defineProps<{ id: string }>();
const [route, router, feed, visibility] = [useRoute(), useRouter(), useFeed(id), useDocumentVisibility()];

useLoad(knownMe);

const call = computed(() => {
  const [event, player] = [feed.event, me.value?.id];
  const pairing = event && player ? pairingOf(event, player) : null;
  if (!event || !player || pairing?.result !== "playing") return null;
  if (!pairing.series || pairing.series === attending.value?.reached) return null;
  const opponent = event.entries.find((entry) => entry.player === opponentIn(pairing, player));
  const text = t("call.title", { round: roundName(event, event.rounds.length), other: isolate(opponent?.name ?? "") });
  return { series: pairing.series, text };
});

async function go(): Promise<void> {
  if (!call.value) return;
  const { series } = call.value;
  await router.push(`/m/${series}`);
  attend(id, { reached: series });
}

// Coming to a table starts its clock, so a tab that nobody is looking at only calls out.
const { start, stop } = useTimeoutFn(() => void go(), NOTICE_MS, { immediate: false });
watch(
  () => visibility.value === "visible" && !playingIn.value && call.value?.series,
  (series) => (series ? start() : stop()),
  { immediate: true },
);
watch(
  () => call.value?.series,
  () => {
    if (!call.value) return;
    playSound("good");
    void notifyIfAway(call.value.text);
  },
);
watch(
  () => feed.event?.entries.find(({ player }) => player === me.value?.id)?.status,
  (now, before) => {
    const news = entryNews(before, now);
    if (!news) return;
    notify(() => entryNews(before, now));
    void notifyIfAway(news, eventPath(id));
  },
);
// The last table of all still has to bring its players back, so this waits until they have left it.
watch(
  () => feed.status === "missing" || (feed.event?.over && !route.path.startsWith("/m/")),
  (isDone) => isDone && (attending.value = null),
  { immediate: true },
);
</script>

<template>
  <div v-if="call && route.path !== eventPath(id)" class="row call panel" role="alert">
    <p>
      <b>{{ withFullStop(call.text) }}</b>
      {{ playingIn ? t("call.hurry") : t("call.taking") }}
    </p>
    <button class="btn small go" @click="go">{{ t("call.go") }}</button>
  </div>
</template>

<style scoped>
.call {
  position: fixed;
  inset: 8px 8px auto;
  z-index: 50;
  gap: 14px;
  width: fit-content;
  margin-inline: auto;
  padding: 10px 12px 14px 16px;
  border-color: var(--act);
  box-shadow: 0 12px 40px #000c;
  font-size: 16px;
  overflow-wrap: anywhere;
}
.btn {
  flex: none;
}
</style>
