<script setup lang="ts">
import { formatCode, IDLE_DAYS, LOBBY_DAYS, type MatchView } from "@hvt/protocol";
import { COOP_FEWEST_PLAYERS, coopMostPlayers, deckOf } from "@hvt/rules";
import { sentencesText, shownName } from "@hvt/text";
import { t as common } from "@hvt/text/words/common";
import { t as live } from "@hvt/text/words/live";
import { t } from "@hvt/text/words/lobby";
import { useShare } from "@vueuse/core";
import { computed, ref } from "vue";
import { useRouter } from "vue-router";
import { preferences } from "../device/preferences.ts";
import { leaveMission } from "../session/leave.ts";
import { useLinks } from "../session/links.ts";
import { playingSeat } from "../session/own-seat.ts";
import { forgetMatch, isSeatSaved } from "../session/seats.ts";
import { api } from "../session/server.ts";
import AppIcon from "../ui/AppIcon.vue";
import CopyButton from "../ui/CopyButton.vue";
import NotifySwitch from "../ui/NotifySwitch.vue";
import { onlyHereText } from "../ui/only-here.ts";
import UnbrokenFlags from "../ui/UnbrokenFlags.ts";
import QrCode from "../ui/QrCode.vue";
import RichText from "../ui/RichText.ts";
import RulesInForce from "../ui/RulesInForce.vue";
import HandleMark from "../ui/HandleMark.vue";
import SideAvatar from "../ui/SideAvatar.vue";
import SitePage from "../ui/SitePage.vue";
import { useMask } from "../ui/peek.ts";
import PeekButton from "../ui/PeekButton.vue";
import { useTask } from "../ui/task.ts";
import { PLAYER_NAMES } from "../ui/wording.ts";
import { provideDeck } from "../ui/deck.ts";
import LinkField from "../ui/LinkField.vue";
import BroadcastDialog from "./BroadcastDialog.vue";
import StreamNotice from "./StreamNotice.vue";

const { id, view, token } = defineProps<{ id: string; view: MatchView; token?: string }>();
const router = useRouter();
const links = useLinks();
const { share, isSupported: canShare } = useShare();
provideDeck(() => deckOf(view.record));
const task = useTask();
const { masked, peeking } = useMask();
const broadcasting = ref(false);

const coop = computed(() => view.record.mode === "coop");
const seated = computed(() => view.seats.filter(({ left }) => !left));
const me = computed(() => playingSeat(view));
const hosting = computed(() => me.value === seated.value[0]);
const canStart = computed(() => coop.value && seated.value.length >= COOP_FEWEST_PLAYERS);
const waitingFor = computed(() => {
  if (!coop.value) return t("waiting.friend");
  const free = coopMostPlayers({ deck: deckOf(view.record), difficulty: view.record.difficulty }) - seated.value.length;
  return t("waiting.team", { free });
});
const ifYouGo = computed(() => {
  if (!isSeatSaved(id)) return t("going.unsaved");
  const kept = t("going.kept", { days: LOBBY_DAYS });
  if (coop.value) return sentencesText([kept, !hosting.value && t("going.mayStart")]);
  const idle = t("going.idle", { days: view.daysPerMove ?? IDLE_DAYS });
  return sentencesText([kept, view.clock && t("going.clocksWait"), idle]);
});
const invite = computed(() => view.code && links.invite(view.code));

function shareInvite(url: string): void {
  // Closing the share sheet rejects, and is no fault.
  share({ title: t("share.title"), text: t(view.series ? "share.series" : "share.match"), url }).catch(() => undefined);
}

async function closeRoom(): Promise<void> {
  if (token === undefined) return;
  await api.closeLobby(id, token);
  forgetMatch(id);
  await router.replace("/");
}
</script>

<template>
  <SitePage :title="t(view.series ? 'title.series' : 'title.match')" :width="880">
    <div class="stack">
      <slot />
      <StreamNotice :view />
      <h1 class="heading">{{ view.code ? t("open") : t("notStarted") }}</h1>
      <section v-if="view.code && invite" class="invite panel" :aria-label="t('invite')">
        <div class="stack">
          <p class="caption">{{ t("invite.code") }}</p>
          <p class="code stencil" translate="no" data-testid="code">
            {{ masked ? formatCode(view.code).replace(/\w/g, "•") : formatCode(view.code) }}
          </p>
          <LinkField v-if="!masked" :link="invite" :label="t('invite.link')" />
          <div class="row">
            <CopyButton :class="{ go: !canStart }" :link="invite">{{ t("invite.copy") }}</CopyButton>
            <PeekButton v-if="preferences.streaming" v-model="peeking" />
            <button v-if="canShare && !masked" class="btn" @click="shareInvite(invite)">
              <AppIcon name="share-2" />{{ t("invite.share") }}
            </button>
          </div>
          <p v-if="links.onlyHere.value" class="muted"><UnbrokenFlags :text="onlyHereText()" /></p>
          <NotifySwitch v-if="me" />
        </div>
        <QrCode v-if="!masked" :text="invite" :label="t('invite.qr')" />
      </section>
      <section class="seats panel" :aria-label="t('seats')">
        <ul class="stack">
          <li v-for="seat in seated" :key="seat.name" class="row">
            <SideAvatar :side="seat.side" />
            <p>
              <b
                ><HandleMark v-if="seat.handle" :handle="seat.handle" /><bdi v-else translate="no">{{
                  shownName(seat.name)
                }}</bdi
                >{{ seat === me ? ` ${t("seat.you")}` : "" }}</b
              ><br /><span class="muted"
                >{{ view.series ? t("seat.firstLeg", { player: PLAYER_NAMES[seat.side] }) : PLAYER_NAMES[seat.side]
                }}{{ seat.connected ? "" : ` · ${t("seat.away")}` }}</span
              >
            </p>
          </li>
          <li class="row muted">
            <span class="free"><AppIcon name="hourglass" /></span>{{ waitingFor }}
          </li>
        </ul>
        <RulesInForce
          :settings="view.record"
          :clock="view.clock && view.clock.operators / 1000"
          :days-per-move="view.daysPerMove"
          :aids="view.aids"
          :rated="view.rated"
          :series="view.series !== null"
        />
        <button
          v-if="token && coop && hosting"
          class="btn go start"
          :disabled="!canStart"
          @click="task.run(() => api.start(id, token ?? ''))"
        >
          {{ t("start") }}
        </button>
      </section>
      <section v-if="view.spectators" class="watch panel stack" :aria-label="t('spectators')">
        <p>
          <RichText :parts="t.rich('watch.about', { count: view.watching })"
            ><template #note="{ text }"
              ><span class="muted">{{ text }}</span></template
            ></RichText
          >
        </p>
        <div class="row">
          <LinkField :link="links.watch(id)" :label="t('watch.link')" />
          <CopyButton class="small" :link="links.watch(id)" :aria-label="live('menu.copyWatch')">{{
            common("copy")
          }}</CopyButton>
          <button class="btn small" @click="broadcasting = true">{{ live("broadcast") }}</button>
        </div>
      </section>
      <p v-if="me" class="leave row muted">
        {{ ifYouGo }}
        <button v-if="seated.length === 1" class="btn small" :disabled="task.busy" @click="task.run(closeRoom)">
          {{ t("close") }}
        </button>
        <button v-else class="btn small" :disabled="task.busy" @click="task.run(() => leaveMission(id, token ?? ''))">
          {{ t("leave") }}
        </button>
      </p>
      <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
    </div>
    <BroadcastDialog v-if="broadcasting" :id :token :view @close="broadcasting = false" />
  </SitePage>
</template>

<style scoped>
h1 {
  font-size: 38px;
}
section {
  padding: 20px;
}
.invite,
.seats {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 20px 32px;
}
.invite > .stack,
.seats > * {
  flex: 1 1 280px;
}
.invite .row {
  flex-wrap: wrap;
}
.invite .btn {
  flex: 1 1 auto;
  min-height: 54px;
}
.invite > svg {
  width: 216px;
}
.code {
  font-size: clamp(44px, 13vw, 76px);
  letter-spacing: 0.04em;
  white-space: nowrap;
}
.free {
  display: grid;
  flex: none;
  place-items: center;
  width: 32px;
  height: 32px;
  border: 1.5px dashed;
  border-radius: 50%;
}
.leave {
  justify-content: space-between;
}
.leave .btn,
.watch .btn {
  flex: none;
}
@media (width < 900px) {
  h1 {
    font-size: 28px;
  }
  section {
    padding: 14px;
  }
  .leave,
  .watch .row {
    flex-wrap: wrap;
  }
  .watch .row > :first-child {
    flex-basis: 100%;
  }
  .invite > svg {
    width: 160px;
  }
}
.seats > .start {
  flex-basis: 100%;
}
</style>
