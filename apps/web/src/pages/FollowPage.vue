<script setup lang="ts">
import { pairingOf } from "@hvt/protocol";
import { t } from "@hvt/text/words/broadcast";
import { computed, ref, watch } from "vue";
import { useRoute } from "vue-router";
import BroadcastFeed from "../broadcast/BroadcastFeed.vue";
import { nameIn, restText, roundText } from "../broadcast/event-text.ts";
import EventScreen from "../broadcast/EventScreen.vue";
import StandBy from "../broadcast/StandBy.vue";
import { useLinks } from "../session/links.ts";
import { useFeed } from "../tournaments/feed.ts";
import CopyButton from "../ui/CopyButton.vue";

const { id, player } = defineProps<{ id: string; player: string }>();
const [route, links] = [useRoute(), useLinks()];
const feed = useFeed(id);

const pairing = computed(() => feed.event && pairingOf(feed.event, player));
const playingIn = computed(() => (pairing.value?.result === "playing" ? pairing.value.series : null));

/** The leg on the screen. It stays after its pairing is decided, until its result has been seen or the next table is set. */
const leg = ref<string | null>(null);
const seenToEnd = ref<string | null>(null);
watch(playingIn, (series) => (leg.value = series ?? leg.value));
const onAir = computed(() => (playingIn.value || seenToEnd.value !== leg.value ? leg.value : null));
</script>

<template>
  <EventScreen :id :feed>
    <template #default="{ event }">
      <BroadcastFeed
        v-if="onAir"
        :id="onAir"
        :key="onAir"
        :occasion="`${event.name} · ${roundText(event)}`"
        @next="leg = $event"
        @ended="seenToEnd = leg"
      />
      <StandBy v-else :title="nameIn(event, player) || event.name">{{ restText(event, player, pairing) }}</StandBy>
    </template>
    <template #controls>
      <CopyButton class="small" :link="links.page(`${route.path}?overlay`)">{{ t("obs") }}</CopyButton>
    </template>
  </EventScreen>
</template>
