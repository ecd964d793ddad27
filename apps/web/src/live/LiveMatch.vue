<script setup lang="ts">
import { actorOf, fold, winnerOf, type Step } from "@hvt/rules";
import { computed, watch, watchEffect } from "vue";
import { useRouter } from "vue-router";
import { browserShelf } from "../storage.ts";
import GameTable from "../table/GameTable.vue";
import DeadEnd from "../ui/DeadEnd.vue";
import { notify } from "../ui/notice.ts";
import SitePage from "../ui/SitePage.vue";
import { usePageTitle } from "../ui/title.ts";
import { isolate } from "../ui/wording.ts";
import CopyButton from "./CopyButton.vue";
import { useLinks } from "./links.ts";
import MatchLobby from "./MatchLobby.vue";
import MatchMenu from "./MatchMenu.vue";
import MatchPeople from "./MatchPeople.vue";
import OfflineNotice from "./OfflineNotice.vue";
import RematchPanel from "./RematchPanel.vue";
import { carryOver, draftKey } from "./seats.ts";
import { useMatch } from "./use-match.ts";

const { id, token } = defineProps<{ id: string; token?: string }>();
const router = useRouter();
const links = useLinks();
const { view, status, error, connection } = useMatch(id, token);

const position = computed(() => (view.value?.record.steps.length ? fold(view.value.record).position : null));
const winner = computed(() => position.value && winnerOf(position.value));
const watchLink = computed(() => (view.value?.spectators ? links.watch(id) : null));
const move = token === undefined ? undefined : (step: Step, at: number) => connection.move(step, at);

usePageTitle(() => {
  if (!view.value || !position.value) return "Waiting for a friend";
  if (actorOf(position.value) === view.value.viewer) return "● Your turn";
  return view.value.seats.map(({ name }) => isolate(name)).join(" vs ");
});

// Those who are at the table when the rematch is made move to it. Whoever comes later gets a link.
watch(view, (now, before) => {
  if (!now?.next) return;
  carryOver(id, now.next);
  if (before && !before.next) void router.replace(`/m/${now.next}`);
});

watchEffect(() => {
  if (winner.value || position.value?.gauntlet.length) browserShelf.remove(draftKey(id));
});

async function resign(): Promise<void> {
  const side = view.value?.viewer;
  if (!side || side === "spectator") return;
  const answer = await connection.move({ type: "forfeit", side, reason: "resign" });
  if (!answer.ok) notify(answer.error);
}
</script>

<template>
  <DeadEnd v-if="error" title="This match cannot be opened" :reason="error.message" />
  <SitePage v-else-if="!view" title="Connecting" :width="520">
    <OfflineNotice v-if="status === 'offline'" />
    <p v-else class="muted" role="status">Opening the table…</p>
  </SitePage>
  <MatchLobby v-else-if="!position" :id :view :token><OfflineNotice v-if="status === 'offline'" /></MatchLobby>
  <GameTable v-else :record="view.record" :viewer="view.viewer" :move :draft-key="draftKey(id)">
    <template #people><MatchPeople :view /></template>
    <template #tools><MatchMenu :watch-link :can-resign="view.seat !== null && !winner" @resign="resign" /></template>
    <template #notice><OfflineNotice v-if="status === 'offline'" /></template>
    <template #result>
      <RematchPanel :id :view :token :winner
        ><CopyButton v-if="watchLink" class="small" :link="watchLink">Copy link</CopyButton></RematchPanel
      >
    </template>
  </GameTable>
</template>
