<script setup lang="ts">
import { formatCode, IDLE_DAYS, LOBBY_DAYS, type MatchView } from "@hvt/protocol";
import { COOP_FEWEST_PLAYERS, coopMostPlayers, deckOf } from "@hvt/rules";
import { useShare } from "@vueuse/core";
import { computed } from "vue";
import { useRouter } from "vue-router";
import { leaveMission } from "../session/leave.ts";
import { useLinks } from "../session/links.ts";
import { playingSeat } from "../session/own-seat.ts";
import { forgetMatch, isSeatSaved } from "../session/seats.ts";
import { api } from "../session/server.ts";
import AppIcon from "../ui/AppIcon.vue";
import CopyButton from "../ui/CopyButton.vue";
import NotifySwitch from "../ui/NotifySwitch.vue";
import { ONLY_HERE } from "../ui/only-here.ts";
import QrCode from "../ui/QrCode.vue";
import RulesInForce from "../ui/RulesInForce.vue";
import SideAvatar from "../ui/SideAvatar.vue";
import SitePage from "../ui/SitePage.vue";
import { useTask } from "../ui/task.ts";
import { PLAYER_NAMES } from "../ui/wording.ts";
import LinkField from "./LinkField.vue";

const { id, view, token } = defineProps<{ id: string; view: MatchView; token?: string }>();
const router = useRouter();
const links = useLinks();
const { share, isSupported: canShare } = useShare();
const task = useTask();

const coop = computed(() => view.record.mode === "coop");
const seated = computed(() => view.seats.filter(({ left }) => !left));
const me = computed(() => playingSeat(view));
const hosting = computed(() => me.value === seated.value[0]);
const canStart = computed(() => coop.value && seated.value.length >= COOP_FEWEST_PLAYERS);
const waitingFor = computed(() => {
  if (!coop.value) return "Waiting for a friend. The cards are dealt when they join.";
  const free = coopMostPlayers({ deck: deckOf(view.record), difficulty: view.record.difficulty }) - seated.value.length;
  return `${free ? `Room for ${free} more.` : "The team is full."} The host starts the mission.`;
});
const ifYouGo = computed(() => {
  if (!isSeatSaved(id)) return "Keep this tab open: this browser cannot save your seat.";
  const kept = `You can close this tab, and come back from the home page in this browser. An unused room is kept for ${LOBBY_DAYS} days.`;
  if (coop.value) return hosting.value ? kept : `${kept} The mission may start without you.`;
  const clocks = view.clock ? "The clocks wait until you are both here. " : "";
  return `${kept} ${clocks}Once your friend has joined, a side that makes no move for ${IDLE_DAYS} days loses.`;
});
const invite = computed(() => view.code && links.invite(view.code));

function shareInvite(url: string): void {
  // Closing the share sheet rejects, and is no fault.
  share({ title: "Operator Tactics: HVT", text: "Join my match.", url }).catch(() => undefined);
}

async function closeRoom(): Promise<void> {
  if (token === undefined) return;
  await api.closeLobby(id, token);
  forgetMatch(id);
  await router.replace("/");
}
</script>

<template>
  <SitePage title="Waiting for a friend" :width="880">
    <div class="stack">
      <slot />
      <h1 class="heading">{{ view.code ? "Your room is open" : "The match has not started" }}</h1>
      <section v-if="view.code && invite" class="invite panel" aria-label="Invite">
        <div class="stack">
          <p class="caption">Invite code</p>
          <p class="code stencil" translate="no" data-testid="code">{{ formatCode(view.code) }}</p>
          <LinkField :link="invite" label="Invite link" />
          <div class="row">
            <CopyButton :class="{ go: !canStart }" :link="invite">Copy invite</CopyButton>
            <button v-if="canShare" class="btn" @click="shareInvite(invite)"><AppIcon name="share-2" />Share</button>
          </div>
          <p v-if="links.onlyHere.value" class="muted">{{ ONLY_HERE }}</p>
        </div>
        <QrCode :text="invite" label="QR code of the invite link" />
      </section>
      <section class="seats panel" aria-label="Seats">
        <ul class="stack">
          <li v-for="seat in seated" :key="seat.name" class="row">
            <SideAvatar :side="seat.side" />
            <p>
              <b
                ><bdi translate="no">{{ seat.name }}</bdi
                >{{ seat === me ? " (you)" : "" }}</b
              ><br /><span class="muted">{{ PLAYER_NAMES[seat.side] }}{{ seat.connected ? "" : " · away" }}</span>
            </p>
          </li>
          <li class="row muted">
            <span class="free"><AppIcon name="hourglass" /></span>{{ waitingFor }}
          </li>
        </ul>
        <RulesInForce :settings="view.record" :clock="view.clock && view.clock.operators / 1000" :aids="view.aids" />
        <button
          v-if="token && coop && hosting"
          class="btn go start"
          :disabled="!canStart"
          @click="task.run(() => api.start(id, token ?? ''))"
        >
          Start the mission
        </button>
      </section>
      <section v-if="view.spectators" class="watch panel stack" aria-label="Spectators">
        <p>
          <b>Watch link. </b>
          <span class="muted">It takes no seat and shows no hidden card. {{ view.watching }} watching.</span>
        </p>
        <div class="row">
          <LinkField :link="links.watch(id)" label="Watch link" />
          <CopyButton class="small" :link="links.watch(id)" aria-label="Copy watch link">Copy</CopyButton>
        </div>
      </section>
      <NotifySwitch v-if="me" />
      <p v-if="me" class="leave row muted">
        {{ ifYouGo }}
        <button v-if="seated.length === 1" class="btn small" :disabled="task.busy" @click="task.run(closeRoom)">
          Close the room
        </button>
        <button v-else class="btn small" :disabled="task.busy" @click="task.run(() => leaveMission(id, token ?? ''))">
          Leave
        </button>
      </p>
      <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
    </div>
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
.invite .btn {
  flex: 1;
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
  .leave {
    flex-wrap: wrap;
  }
  .invite > svg {
    width: 160px;
  }
}
.seats > .start {
  flex-basis: 100%;
}
</style>
