<script setup lang="ts">
import { watch } from "vue";
import { useRouter } from "vue-router";
import { notifyIfAway } from "../device/notifications.ts";
import { ownSeat } from "../session/own-seat.ts";
import { carryOver } from "../session/seats.ts";
import { useMatch } from "../session/use-match.ts";
import DeadEnd from "../ui/DeadEnd.vue";
import SitePage from "../ui/SitePage.vue";
import { isolate } from "../ui/wording.ts";
import LiveTable from "./LiveTable.vue";
import MatchLobby from "./MatchLobby.vue";
import OfflineNotice from "./OfflineNotice.vue";

const { id, token } = defineProps<{ id: string; token?: string }>();
const router = useRouter();
const live = useMatch(id, token);
const { view, match, status, error } = live;

watch(view, (now, before) => {
  const newcomer = before && now?.seats[before.seats.length];
  if (newcomer && token) void notifyIfAway(`${isolate(newcomer.name)} has joined`);
  if (!now?.next || ownSeat(now)?.left) return;
  carryOver(id, now.next);
  // Those who are at the table when the rematch is made move to it. Whoever comes later gets a link.
  if (before && !before.next) void router.replace(`/m/${now.next}`);
});
</script>

<template>
  <DeadEnd v-if="error" title="This match cannot be opened" :reason="error.message" />
  <SitePage v-else-if="!view || !match" title="Connecting" :width="520">
    <OfflineNotice v-if="status === 'offline'" />
    <p v-else class="muted" role="status">Opening the table…</p>
  </SitePage>
  <MatchLobby v-else-if="view.record.steps.length === 0" :id :view :token
    ><OfflineNotice v-if="status === 'offline'"
  /></MatchLobby>
  <LiveTable v-else :id :token :view :match :live />
</template>
