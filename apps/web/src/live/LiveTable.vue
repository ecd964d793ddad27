<script setup lang="ts">
import { CLOCK_SECONDS, type MatchView } from "@hvt/protocol";
import { actorOf, SIDES, winnerOf, type Step } from "@hvt/rules";
import { computed, ref, useTemplateRef, watchEffect } from "vue";
import { browserStorage } from "../device/storage.ts";
import { useLookBack } from "../replay/look-back.ts";
import LookBackButton from "../replay/LookBackButton.vue";
import RecordButtons from "../replay/RecordButtons.vue";
import ReplayBar from "../replay/ReplayBar.vue";
import { useLinks } from "../session/links.ts";
import { playingSeat } from "../session/own-seat.ts";
import type { FoldedMatch } from "../session/record.ts";
import type { Rematch } from "../session/rematch.ts";
import { draftKey, pledgeOf } from "../session/seats.ts";
import type { LiveConnection } from "../session/use-match.ts";
import GameTable from "../table/GameTable.vue";
import type { TableProps } from "../table/state/table.ts";
import AppIcon from "../ui/AppIcon.vue";
import CopyButton from "../ui/CopyButton.vue";
import { notifyRefusal } from "../ui/notice.ts";
import AbsenceNotice from "./AbsenceNotice.vue";
import { useAttention, useNews } from "./attention.ts";
import { crewOf } from "./crew.ts";
import DeviceDialog from "./DeviceDialog.vue";
import MatchChat from "./MatchChat.vue";
import MatchPeople from "./MatchPeople.vue";
import OfflineNotice from "./OfflineNotice.vue";
import QuitDialog from "./QuitDialog.vue";
import RematchLink from "./RematchLink.vue";
import RematchPanel from "./RematchPanel.vue";
import SideClock from "./SideClock.vue";
import TableNotice from "./TableNotice.vue";

const { id, token, view, match, live, fromLobby } = defineProps<{
  id: string;
  token?: string;
  view: MatchView;
  match: FoldedMatch;
  live: LiveConnection;
  rematch: Rematch;
  /** This page waited in the lobby until the deal. */
  fromLobby: boolean;
}>();
const { connection, status, arrived, chat } = live;
const links = useLinks();
const dialog = ref<"quit" | "device" | null>(null);

const position = computed(() => match.position);
const winner = computed(() => winnerOf(position.value));
const watchLink = computed(() => (view.spectators ? links.watch(id) : null));
const me = computed(() => playingSeat(view));
const people = computed(() => view.seats.filter(({ bot, left }) => !bot && !left).length);
const duel = computed(() => view.record.mode === "duel");
const teammates = computed(() => !duel.value && people.value > 1);

const move = (step: Step, at: number) => connection.move(step, at);
const present = computed((): TableProps => {
  const betweenPeople = duel.value && people.value > 1;
  return {
    match,
    viewer: view.viewer,
    move: me.value && move,
    draftKey: draftKey(id),
    crew: crewOf(view, connection),
    pledge: pledgeOf(id, token),
    aids: view.aids,
    hints: !betweenPeople,
    oddsBar: !betweenPeople || !me.value,
    tips: !!me.value,
  };
});

const lookBack = useLookBack(() => present.value);

const clocks = computed(() =>
  (duel.value ? SIDES : (["operators"] as const)).flatMap((side) => {
    const waits = view.clockWaits;
    const running = !waits && actorOf(position.value) === side;
    return view.clock && !winner.value
      ? { clock: view.clock, side, running, waits, arrived: arrived.value, mine: side === view.viewer }
      : [];
  }),
);

const table = useTemplateRef<{ playing: boolean }>("table");
useAttention(
  () => view,
  () => match,
  fromLobby,
);
useNews(() => view, { playing: () => !!table.value?.playing, inReplay: () => lookBack.at !== null });
watchEffect(() => {
  if (winner.value || position.value.gauntlet.length > 0) browserStorage.remove(draftKey(id));
});
</script>

<template>
  <GameTable ref="table" v-bind="lookBack.table">
    <template #people>
      <MatchPeople :view>
        <template #default="{ side }"
          ><SideClock
            v-for="each in clocks.filter((clock) => clock.side === side && !clock.mine)"
            :key="each.side"
            v-bind="each"
        /></template>
      </MatchPeople>
    </template>
    <template #clock
      ><SideClock
        v-for="each in clocks.filter(({ mine }) => mine && lookBack.at === null)"
        :key="each.side"
        v-bind="each"
    /></template>
    <template #tools
      ><LookBackButton :look-back /><MatchChat
        v-if="view.seat === null || (me && people > 1)"
        :id
        :token
        :view
        :lines="chat"
        :connection
        :online="status === 'online'"
    /></template>
    <template #menu="{ close }">
      <CopyButton v-if="watchLink" :link="watchLink">Copy watch link</CopyButton>
      <template v-if="me">
        <button
          v-if="clocks.length && duel"
          class="btn"
          @click="(close(), connection.request('give-time').then(notifyRefusal))"
        >
          <AppIcon name="timer" />Give {{ CLOCK_SECONDS.gift }} seconds
        </button>
        <button v-if="!view.next" class="btn" @click="(close(), (dialog = 'device'))">
          <AppIcon name="smartphone" />Continue on another device
        </button>
        <button v-if="teammates || !winner" class="btn danger" @click="(close(), (dialog = 'quit'))">
          <AppIcon name="flag" />{{ teammates ? "Leave the mission" : "Resign" }}
        </button>
      </template>
    </template>
    <template #notice="{ playing }">
      <slot />
      <OfflineNotice v-if="status === 'offline'" :timed="clocks.some(({ running }) => running)" />
      <TableNotice v-else-if="view.seat !== null && !me"
        >You have left this mission, so you can only watch it.</TableNotice
      >
      <TableNotice v-else-if="view.next && lookBack.at !== null"
        >The players have gone on to a rematch.<RematchLink class="small" :next="view.next" :token
      /></TableNotice>
      <AbsenceNotice v-else-if="!winner" :id :token :view :match />
      <ReplayBar :look-back :busy="playing" :running="!winner" :link="watchLink" />
    </template>
    <template #result>
      <RematchPanel :view :token :winner :rematch />
      <RecordButtons :look-back :link="watchLink" :file-name="`hvt-${id.slice(0, 8)}`" />
    </template>
    <template v-if="token && me">
      <QuitDialog
        v-if="dialog === 'quit' && (teammates || !winner)"
        :id
        :token
        :side="me.side"
        :connection
        :teammates
        @close="dialog = null"
      />
      <DeviceDialog v-if="dialog === 'device'" :id :token @close="dialog = null" />
    </template>
  </GameTable>
</template>
