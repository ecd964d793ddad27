<script setup lang="ts">
import { ref, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import { notifyIfAway } from "../device/notifications.ts";
import { playSound } from "../device/sound.ts";
import { carrySpectatorChat } from "../session/conversation.ts";
import { playingSeat } from "../session/own-seat.ts";
import { useRematch } from "../session/rematch.ts";
import { useMatch } from "../session/use-match.ts";
import DeadEnd from "../ui/DeadEnd.vue";
import { messageOf } from "../ui/notice.ts";
import SitePage from "../ui/SitePage.vue";
import { isolate } from "../ui/wording.ts";
import LiveTable from "./LiveTable.vue";
import MatchLobby from "./MatchLobby.vue";
import OfflineNotice from "./OfflineNotice.vue";

const { id, token } = defineProps<{ id: string; token?: string }>();
const [route, router] = [useRoute(), useRouter()];
const live = useMatch(id, token);
const { view, match, status, error } = live;
const rematch = useRematch(id, token, view);
const fromLobby = ref(false);

watch(view, (now, before) => {
  if (!now) return;
  const inLobby = now.record.steps.length === 0;
  fromLobby.value ||= inLobby;
  const newcomer = before && now.seats[before.seats.length];
  if (newcomer && token) void notifyIfAway(`${isolate(newcomer.name)} has joined`);
  if (newcomer && inLobby) playSound("turn");

  // Those who are at the table when the rematch is made move to it. Whoever comes later, or is in a replay, gets a link.
  if (!now.next || !before || before.next) return;
  const watching = now.seat === null;
  if (watching) carrySpectatorChat(id, now.next);
  if (watching ? route.query.step === undefined : playingSeat(now)) void router.replace(`/m/${now.next}`);
});
</script>

<template>
  <DeadEnd v-if="error" title="This match cannot be opened" :reason="messageOf(error)" />
  <SitePage v-else-if="!view || !match" title="Connecting" :width="520">
    <OfflineNotice v-if="status === 'offline'" />
    <p v-else class="muted" role="status">Opening the table…</p>
  </SitePage>
  <MatchLobby v-else-if="view.record.steps.length === 0" :id :view :token
    ><OfflineNotice v-if="status === 'offline'" /><slot
  /></MatchLobby>
  <LiveTable v-else :id :token :view :match :live :rematch :from-lobby><slot /></LiveTable>
</template>
