<script setup lang="ts">
import { CLOCK_SECONDS, type MatchView } from "@hvt/protocol";
import { actorOf, inConfrontation, SIDES, winnerOf, type Step } from "@hvt/rules";
import { t } from "@hvt/text/words/live";
import { computed, ref, useTemplateRef, watchEffect } from "vue";
import { preferences } from "../device/preferences.ts";
import { browserStorage } from "../device/storage.ts";
import RunPanel from "../gauntlets/RunPanel.vue";
import RatingResult from "../profile/RatingResult.vue";
import { useTableRatings } from "../profile/table-ratings.ts";
import DecisionNote from "../replay/DecisionNote.vue";
import { useLookBack } from "../replay/look-back.ts";
import LookBackButton from "../replay/LookBackButton.vue";
import RecordButtons from "../replay/RecordButtons.vue";
import ReplayBar from "../replay/ReplayBar.vue";
import { contestWinner, leadsToSecondLeg } from "../session/legs.ts";
import { useLinks } from "../session/links.ts";
import { occasionLink } from "../session/occasion.ts";
import { playingSeat } from "../session/own-seat.ts";
import type { FoldedMatch } from "../session/record.ts";
import type { Rematch } from "../session/rematch.ts";
import { draftKey, pledgeOf } from "../session/seats.ts";
import { useLiveSeries } from "../session/series-load.ts";
import { provideSeries } from "../session/series.ts";
import type { LiveConnection } from "../session/use-match.ts";
import GameTable from "../table/GameTable.vue";
import type { TableProps } from "../table/state/table.ts";
import BackToEvent from "../tournaments/BackToEvent.vue";
import AppIcon from "../ui/AppIcon.vue";
import CopyButton from "../ui/CopyButton.vue";
import { notifyRefusal } from "../ui/notice.ts";
import { useMask } from "../ui/peek.ts";
import AbsenceNotice from "./AbsenceNotice.vue";
import { useAttendance } from "./attendance.ts";
import { useAttention, useNews } from "./attention.ts";
import BroadcastDialog from "./BroadcastDialog.vue";
import { crewOf } from "./crew.ts";
import DeviceDialog from "./DeviceDialog.vue";
import MatchChat from "./MatchChat.vue";
import MatchPeople from "./MatchPeople.vue";
import NextLegPanel from "./NextLegPanel.vue";
import NoShowNotice from "./NoShowNotice.vue";
import OfflineNotice from "./OfflineNotice.vue";
import QuitDialog from "./QuitDialog.vue";
import RematchLink from "./RematchLink.vue";
import RematchPanel from "./RematchPanel.vue";
import SideClock from "./SideClock.vue";
import { isLeftToBot } from "./slow/delegated.ts";
import NotifyOffer from "./slow/NotifyOffer.vue";
import SinceYouLeft from "./slow/SinceYouLeft.vue";
import SlowStrip from "./slow/SlowStrip.vue";
import StreamNotice from "./StreamNotice.vue";
import TableNotice from "./TableNotice.vue";

const { id, token, view, match, live, fromLobby } = defineProps<{
  id: string;
  token?: string;
  view: MatchView;
  match: FoldedMatch;
  live: LiveConnection;
  rematch: Rematch;
  looking: boolean;
  /** This page waited in the lobby until the deal. */
  fromLobby: boolean;
}>();
const { connection, status, arrived, chat } = live;
const links = useLinks();
const dialog = ref<"quit" | "device" | "broadcast" | null>(null);

const position = computed(() => match.position);
const winner = computed(() => winnerOf(position.value));
const isBetweenLegs = computed(() => winner.value !== null && leadsToSecondLeg(view));
const series = useLiveSeries(
  id,
  token,
  () => view,
  () => match,
);
provideSeries(series);
const ratings = useTableRatings(
  id,
  token,
  () => view,
  () => winner.value !== null,
);
const watchLink = computed(() => (view.spectators ? links.watch(id) : null));
const me = computed(() => playingSeat(view));
const people = computed(() => view.seats.filter(({ bot, left }) => !bot && !left).length);
const duel = computed(() => view.record.mode === "duel");
const teammates = computed(() => !duel.value && people.value > 1);
/** A slow game has passed to the other player, so this is when its player would close the tab. */
const isHandedOver = computed(() => {
  if (!view.daysPerMove || !me.value || people.value < 2) return false;
  if (winner.value) return me.value.wantsRematch;
  return isLeftToBot(view, position.value) ? me.value.delegates : actorOf(position.value) !== me.value.side;
});

const { masked, peeking } = useMask(() => match.moments.length);
const hasSecrets = computed(() => view.viewer === "hvt" && !winner.value && !inConfrontation(position.value));

const move = (step: Step, at: number) => connection.move(step, at);
const present = computed((): TableProps => {
  const betweenPeople = duel.value && people.value > 1;
  return {
    match,
    viewer: view.viewer,
    move: me.value && move,
    leftToBot: me.value?.delegates,
    draftKey: draftKey(id),
    masked: masked.value && hasSecrets.value,
    crew: crewOf(view, connection),
    pledge: pledgeOf(id, token),
    aids: view.aids,
    hints: !betweenPeople,
    oddsBar: !betweenPeople || !me.value,
    tips: !!me.value,
  };
});

const lookBack = useLookBack(
  () => present.value,
  () => isBetweenLegs.value,
);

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
useAttendance(
  id,
  () => view,
  () => !!me.value && (!winner.value || isBetweenLegs.value),
);
useNews(() => view, { playing: () => !!table.value?.playing, inReplay: () => lookBack.at !== null });
watchEffect(() => {
  if (winner.value || position.value.gauntlet.length > 0) browserStorage.remove(draftKey(id));
});
</script>

<template>
  <GameTable ref="table" v-bind="lookBack.table">
    <template #people>
      <MatchPeople :view :ratings="ratings.value">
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
      <RouterLink v-if="view.partOf" class="btn" :to="occasionLink(view.partOf).path"
        ><AppIcon name="scroll-text" />{{
          t(view.partOf.kind === "tournament" ? "menu.tournament" : "menu.board")
        }}</RouterLink
      >
      <CopyButton v-if="watchLink" :link="watchLink">{{ t("menu.copyWatch") }}</CopyButton>
      <button class="btn" @click="(close(), (dialog = 'broadcast'))">
        <AppIcon name="radio" />{{ t("broadcast") }}
      </button>
      <template v-if="me">
        <button
          v-if="clocks.length && duel"
          class="btn"
          @click="(close(), connection.request('give-time').then(notifyRefusal))"
        >
          <AppIcon name="timer" />{{ t("menu.giveTime", { seconds: CLOCK_SECONDS.gift }) }}
        </button>
        <button v-if="!view.next" class="btn" @click="(close(), (dialog = 'device'))">
          <AppIcon name="smartphone" />{{ t("device") }}
        </button>
        <button v-if="teammates || !winner" class="btn danger" @click="(close(), (dialog = 'quit'))">
          <AppIcon name="flag" />{{ teammates ? t("menu.leave") : t("menu.resign") }}
        </button>
      </template>
    </template>
    <template #notice="{ playing }">
      <SlowStrip v-if="view.daysPerMove && lookBack.at === null" :view :position :arrived :connection />
      <slot />
      <OfflineNotice v-if="status === 'offline'" :timed="clocks.some(({ running }) => running)" />
      <TableNotice v-else-if="view.seat !== null && !me">{{ t("notice.left") }}</TableNotice>
      <TableNotice v-else-if="view.next && isBetweenLegs"
        >{{ t("notice.secondLeg")
        }}<RouterLink class="btn small" :to="`/m/${view.next}`">{{ t("notice.toSecondLeg") }}</RouterLink></TableNotice
      >
      <TableNotice v-else-if="view.next && lookBack.at !== null"
        >{{ t("notice.rematch") }}<RematchLink class="small" :next="view.next" :token
      /></TableNotice>
      <NoShowNotice
        v-else-if="!winner && view.untilNoShow !== undefined"
        :view
        :deadline="arrived + view.untilNoShow"
      />
      <NotifyOffer v-else-if="isHandedOver && lookBack.at === null" />
      <AbsenceNotice v-else-if="!winner && !view.daysPerMove" :id :token :view :match />
      <StreamNotice
        v-model:peeking="peeking"
        :view
        :masking="preferences.streaming && hasSecrets"
        :drafting="position.phase.kind === 'arrange'"
      />
      <ReplayBar :look-back :busy="playing" :running="!winner" :link="watchLink" />
    </template>
    <template #note><DecisionNote :look-back /></template>
    <template #result>
      <NextLegPanel v-if="isBetweenLegs" :view :arrived :rematch />
      <template v-else>
        <BackToEvent v-if="view.partOf?.kind === 'tournament'" :id="view.partOf.id" :series="view.series?.id ?? id" />
        <RunPanel v-else-if="view.partOf" :id :part-of="view.partOf" />
        <RematchPanel v-else :view :token :winner="contestWinner(match, view.series)" :rematch />
        <RecordButtons :look-back :link="watchLink" :file-name="`hvt-${id.slice(0, 8)}`" />
      </template>
    </template>
    <template #below-result>
      <RatingResult
        v-if="view.rated && series?.over && view.seat !== null"
        :view
        :series="series.id"
        :seat="view.seat"
        :ratings
      />
    </template>
    <BroadcastDialog v-if="dialog === 'broadcast'" :id :token :view :over="!!winner" @close="dialog = null" />
    <template v-if="token && me">
      <QuitDialog
        v-if="dialog === 'quit' && (teammates || !winner)"
        :id
        :token
        :side="me.side"
        :connection
        :teammates
        :rated="!!view.rated"
        :contest="view.series ? 'series' : view.partOf ? 'run' : 'match'"
        @close="dialog = null"
      />
      <SinceYouLeft v-if="view.daysPerMove && lookBack.at === null" :id :token :side="me.side" :view :match :looking />
      <DeviceDialog v-if="dialog === 'device'" :id :token @close="dialog = null" />
    </template>
  </GameTable>
</template>
