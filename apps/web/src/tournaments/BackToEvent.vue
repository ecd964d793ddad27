<script setup lang="ts">
import { shownName } from "@hvt/text";
import { t } from "@hvt/text/words/pairings";
import { useEventListener, useTimeoutFn } from "@vueuse/core";
import { computed } from "vue";
import { useRouter } from "vue-router";
import { attend, attending } from "../session/attending.ts";
import { me } from "../session/player.ts";
import RichText from "../ui/RichText.ts";
import { pairingsOf } from "./facts.ts";
import { useFeed } from "./feed.ts";
import { eventPath } from "./server.ts";
import TimeLeft from "./TimeLeft.vue";
import { ownResultText } from "./wording.ts";

/** How long a player has with the result, unless they start to look into it. */
const RESULT_MS = 15_000;

const { id, series } = defineProps<{ id: string; series: string }>();
const [router, feed] = [useRouter(), useFeed(id)];

const isFresh = attending.value?.reached === series && attending.value.finished !== series;
if (isFresh) attend(id, { finished: series });
const leavesAt = Date.now() + RESULT_MS;
const { isPending, stop } = useTimeoutFn(() => void router.replace(eventPath(id)), RESULT_MS, { immediate: isFresh });
useEventListener(["click", "keydown", "wheel", "touchmove"], stop, { passive: true });

const result = computed(() => {
  const [event, player] = [feed.event, me.value?.id];
  if (!event || !player) return "";
  const pairing = pairingsOf(event, player).find((each) => each.pairing.series === series)?.pairing;
  const nameOf = (wanted: string | null) =>
    shownName(event.entries.find((entry) => entry.player === wanted)?.name ?? "");
  return pairing && pairing.result !== "playing" ? ownResultText(pairing, player, nameOf) : "";
});
</script>

<template>
  <p role="status">{{ result }}</p>
  <RouterLink class="btn go" :to="eventPath(id)">{{ t("back.link") }}</RouterLink>
  <p v-if="isPending" class="muted">
    <RichText :parts="t.rich('back.soon')"
      ><template #time><TimeLeft :until="leavesAt" /></template></RichText
    >{{ " " }}<button @click="stop">{{ t("back.stay") }}</button>
  </p>
  <p v-else-if="attending?.id === id && feed.event?.over === false" class="muted">
    {{ t("back.lookRound") }}
  </p>
</template>

<style scoped>
p {
  text-align: center;
  overflow-wrap: anywhere;
}
button {
  min-height: 32px;
  color: var(--operators);
  text-decoration: underline;
}
</style>
