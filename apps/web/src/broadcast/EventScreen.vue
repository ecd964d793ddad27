<script setup lang="ts">
import { t } from "@hvt/text/words/broadcast";
import type { Feed } from "../tournaments/feed.ts";
import { eventPath } from "../tournaments/server.ts";
import BroadcastScreen from "./BroadcastScreen.vue";
import StandBy from "./StandBy.vue";

/** A screen about a tournament, which stands by until the tournament has arrived. */
defineProps<{ id: string; feed: Feed }>();
</script>

<template>
  <BroadcastScreen>
    <StandBy v-if="feed.status === 'missing'" :title="t('nothing')">{{ t("missing") }}</StandBy>
    <slot v-else-if="feed.event" :event="feed.event" />
    <StandBy v-else :title="t('standBy')">{{
      feed.status === "offline" ? t("reconnecting") : t("openingTournament")
    }}</StandBy>
    <template #controls>
      <RouterLink class="btn small" :to="eventPath(id)">{{ t("toTournament") }}</RouterLink>
      <slot name="controls" />
    </template>
  </BroadcastScreen>
</template>
