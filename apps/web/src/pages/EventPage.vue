<script setup lang="ts">
import { pairingOf } from "@hvt/protocol";
import { t } from "@hvt/text/words/tournaments";
import { computed, watch } from "vue";
import { useLoad } from "../session/load.ts";
import { me } from "../session/player.ts";
import PublishedDeck from "../session/PublishedDeck.vue";
import EventHall from "../tournaments/EventHall.vue";
import { useFeed } from "../tournaments/feed.ts";
import { tournaments } from "../tournaments/server.ts";
import DeadEnd from "../ui/DeadEnd.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import SitePage from "../ui/SitePage.vue";

const { id } = defineProps<{ id: string }>();
const feed = useFeed(id);
const role = useLoad(() => tournaments.role(id));
watch(() => me.value?.id, role.again);

const title = computed(() => {
  const isCalled = feed.event && pairingOf(feed.event, role.value?.player ?? null)?.result === "playing";
  return isCalled ? `● ${t("page.called")}` : (feed.event?.name ?? t("page.title"));
});
</script>

<template>
  <DeadEnd v-if="role.refusal" :title="t('page.refused')" :reason="role.refusal"
    ><RouterLink class="btn" to="/events">{{ t("page.all") }}</RouterLink></DeadEnd
  >
  <SitePage v-else-if="feed.event && role.value" :title>
    <PublishedDeck :id="feed.event.deck"
      ><EventHall :feed :event="feed.event" :role="role.value" @tried="role.again"
    /></PublishedDeck>
  </SitePage>
  <SitePage v-else :title="t('page.title')" :width="520">
    <LoadTrouble v-if="role.trouble || feed.status === 'offline'">{{ t("page.trouble") }}</LoadTrouble>
    <p v-else class="muted" role="status">{{ t("page.opening") }}</p>
  </SitePage>
</template>
