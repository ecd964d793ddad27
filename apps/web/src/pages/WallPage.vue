<script setup lang="ts">
import { t } from "@hvt/text/words/broadcast";
import EventScreen from "../broadcast/EventScreen.vue";
import EventWall from "../broadcast/EventWall.vue";
import StandBy from "../broadcast/StandBy.vue";
import WallCheckIn from "../broadcast/WallCheckIn.vue";
import { useFeed } from "../tournaments/feed.ts";
import { endedUnplayedText } from "../tournaments/wording.ts";
import { usePageTitle } from "../ui/title.ts";

const { id } = defineProps<{ id: string }>();
const feed = useFeed(id);
usePageTitle(() => (feed.event ? t("wall.named", { name: feed.event.name }) : t("wall")));
</script>

<template>
  <EventScreen :id v-slot="{ event }" :feed>
    <EventWall v-if="event.rounds.length > 0" :event :skew="feed.skew" :offline="feed.status === 'offline'" />
    <StandBy v-else-if="event.over" :title="event.name">{{ endedUnplayedText() }}</StandBy>
    <WallCheckIn v-else :event />
  </EventScreen>
</template>
