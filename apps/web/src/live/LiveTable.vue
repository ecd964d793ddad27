<script setup lang="ts">
import { CLOCK_SECONDS, type MatchView } from "@hvt/protocol";
import { actorOf, fold, SIDES, winnerOf, type Proof, type Step } from "@hvt/rules";
import { computed, ref, shallowRef, watch, watchEffect } from "vue";
import { notifyIfAway } from "../notifications.ts";
import ReplayTable from "../replay/ReplayTable.vue";
import { browserShelf } from "../storage.ts";
import type { TableProps } from "../table/table.ts";
import AppIcon from "../ui/AppIcon.vue";
import { notifyRefusal } from "../ui/notice.ts";
import { usePageTitle } from "../ui/title.ts";
import { matchTitle } from "../ui/wording.ts";
import CopyButton from "./CopyButton.vue";
import { crewOf } from "./crew.ts";
import DeviceDialog from "./DeviceDialog.vue";
import { useLinks } from "./links.ts";
import MatchChat from "./MatchChat.vue";
import MatchPeople from "./MatchPeople.vue";
import OfflineNotice from "./OfflineNotice.vue";
import { playingSeat } from "./own-seat.ts";
import QuitDialog from "./QuitDialog.vue";
import RematchPanel from "./RematchPanel.vue";
import { draftKey, pledgeOf } from "./seats.ts";
import { api } from "./server.ts";
import SideClock from "./SideClock.vue";
import type { LiveConnection } from "./use-match.ts";

const { id, token, view, live } = defineProps<{ id: string; token?: string; view: MatchView; live: LiveConnection }>();
const { connection, status, arrived, chat } = live;
const links = useLinks();
const dialog = ref<"quit" | "device" | null>(null);

const position = computed(() => fold(view.record).position);
const winner = computed(() => winnerOf(position.value));
const myTurn = computed(() => actorOf(position.value) === view.viewer);
const watchLink = computed(() => (view.spectators ? links.watch(id) : null));
const me = computed(() => playingSeat(view));
const people = computed(() => view.seats.filter(({ bot, left }) => !bot && !left).length);
const duel = computed(() => view.record.mode === "duel");
const teammates = computed(() => !duel.value && people.value > 1);

// The proof is fetched, and the steps that it is checked against are the ones that this page saw.
const proof = shallowRef<Proof>();
watchEffect(() => {
  if (!winner.value || proof.value || status.value !== "online") return;
  api.record(id, token).then(
    (record) => (proof.value = record.proof),
    () => connection.reconnect(),
  );
});

const move = (step: Step, at: number) => connection.move(step, at);
const table = computed((): TableProps => {
  const betweenPeople = duel.value && people.value > 1;
  return {
    record: proof.value ? { ...view.record, proof: proof.value } : view.record,
    viewer: view.viewer,
    move: me.value && move,
    draftKey: draftKey(id),
    crew: crewOf(view, connection),
    pledge: pledgeOf(id, token),
    hints: !betweenPeople,
    oddsBar: !betweenPeople || !me.value,
    tips: !!me.value,
  };
});

const clocks = computed(() =>
  (duel.value ? SIDES : (["operators"] as const)).flatMap((side) => {
    const running = actorOf(position.value) === side && status.value === "online";
    return view.clock && !winner.value
      ? { clock: view.clock, side, running, arrived: arrived.value, mine: side === view.viewer }
      : [];
  }),
);

usePageTitle(() => (myTurn.value ? "● Your turn" : matchTitle(view.record)));
watch(myTurn, (mine) => mine && notifyIfAway("Your turn"));
watchEffect(() => {
  if (winner.value || position.value.gauntlet.length > 0) browserShelf.remove(draftKey(id));
});
</script>

<template>
  <ReplayTable :table live :link="watchLink" :file-name="`hvt-${id.slice(0, 8)}`">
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
      ><SideClock v-for="each in clocks.filter(({ mine }) => mine)" :key="each.side" v-bind="each"
    /></template>
    <template #tools
      ><MatchChat v-if="view.seat === null || (me && people > 1)" :view :lines="chat" :connection
    /></template>
    <template #menu="{ close }">
      <CopyButton v-if="watchLink" :link="watchLink">Copy watch link</CopyButton>
      <template v-if="me">
        <button
          v-if="clocks.length && duel"
          class="btn"
          @click="connection.request('give-time').then(notifyRefusal).then(close)"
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
    <template #notice><OfflineNotice v-if="status === 'offline'" /></template>
    <template #result><RematchPanel :id :view :token :winner /></template>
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
  </ReplayTable>
</template>
