<script setup lang="ts">
import { t } from "@hvt/text/words/broadcast";
import { toRefs } from "vue";
import BroadcastScreen from "../broadcast/BroadcastScreen.vue";

import EventWall from "../broadcast/EventWall.vue";
import StandBy from "../broadcast/StandBy.vue";
import WallCheckIn from "../broadcast/WallCheckIn.vue";
import { useFeed } from "../tournaments/feed.ts";
import { endedUnplayedText } from "../tournaments/wording.ts";
import { usePageTitle } from "../ui/title.ts";

const { id } = defineProps<{ id: string }>();
const { event, status, skew } = toRefs(useFeed(id));
usePageTitle(() => (event.value ? t("wall.named", { name: event.value.name }) : t("wall")));
</script>

<template>
  <BroadcastScreen>
    <StandBy v-if="status === 'missing'" :title="t('nothing')">{{ t("missing") }}</StandBy>
    <StandBy v-else-if="!event" :title="t('standBy')">{{
      status === "offline" ? t("reconnecting") : t("openingTournament")
    }}</StandBy>
    <StandBy v-else-if="event.rounds.length === 0 && event.over" :title="event.name">{{ endedUnplayedText() }}</StandBy>
    <WallCheckIn v-else-if="event.rounds.length === 0" :event />
    <EventWall v-else :event :skew :offline="status === 'offline'" />
    <template #controls
      ><RouterLink class="btn small" :to="`/e/${id}`">{{ t("toTournament") }}</RouterLink></template
    >
  </BroadcastScreen>
</template>
