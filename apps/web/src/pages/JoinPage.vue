<script setup lang="ts">
import { ApiError } from "@hvt/client";
import { normalizeCode, type Invite } from "@hvt/protocol";
import { GAUNTLET_LENGTH, HAND_SIZE, TURNS } from "@hvt/rules";
import { computed } from "vue";
import { useRouter } from "vue-router";
import JoinByCode from "../home/JoinByCode.vue";
import { hasUnansweredJoin, joinMatch } from "../session/join.ts";
import { useLoad } from "../session/load.ts";
import { carryOver, heldMatches, playableSeats, playInTab } from "../session/seats.ts";
import { api } from "../session/server.ts";
import DeadEnd from "../ui/DeadEnd.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import NameField from "../ui/NameField.vue";
import { notify } from "../ui/notice.ts";
import RulesInForce from "../ui/RulesInForce.vue";
import SideAvatar from "../ui/SideAvatar.vue";
import SitePage from "../ui/SitePage.vue";
import { useTask } from "../ui/task.ts";
import { SIDE_JOBS, SIDE_NAMES } from "../ui/wording.ts";

const props = defineProps<{ code: string }>();
const router = useRouter();
const code = normalizeCode(props.code);
const held = heldMatches().find((match) => match.code === code && playableSeats(match).length > 0);
const [ownSeat] = playableSeats(held);
const joining = useTask();

async function enter(id: string, seat?: number | "watch"): Promise<void> {
  if (seat !== undefined) playInTab(id, seat);
  await router.replace(`/m/${id}`);
}

/** Whether this browser has the seat now. */
async function takeSeat(found: Invite): Promise<boolean> {
  try {
    await enter(await joinMatch(code, found));
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.kind === "seats-taken") return false;
    throw error;
  }
}

const loading = useLoad(async () => {
  const found = await api.invite(code, ownSeat?.token);
  if (found.side || (hasUnansweredJoin(code) && (await takeSeat(found)))) return found;
  if (!found.id) throw new Error("Every seat is taken, and the match is closed to spectators.");
  if (held && held.id !== found.id) carryOver(held.id, found.id);
  if (!held) notify("Every seat is taken, so you are watching.");
  await enter(found.id);
  return found;
});
const invite = computed(() => loading.value);

async function join(): Promise<void> {
  if (invite.value && !(await takeSeat(invite.value))) await loading.again();
}
</script>

<template>
  <DeadEnd v-if="loading.refusal" title="This invite did not open" :reason="loading.refusal"
    ><JoinByCode :initial="props.code" @again="loading.again()"
  /></DeadEnd>
  <SitePage v-else title="Join a match" :width="560">
    <form v-if="invite?.side" class="panel stack" @submit.prevent="joining.run(join)">
      <h1 class="heading">
        <template v-if="held">You have a seat in this room</template
        ><template v-else
          ><bdi translate="no">{{ invite.host }}</bdi> invites you to
          {{ invite.mode === "duel" ? "a duel" : "a co-op mission" }}</template
        >
      </h1>
      <template v-if="held">
        <button type="button" class="btn go" @click="enter(held.id, ownSeat?.seat)">Return to your seat</button>
        <button v-if="invite.spectators" type="button" class="btn" @click="enter(held.id, 'watch')">Watch</button>
      </template>
      <div class="side row">
        <SideAvatar :side="invite.side" />
        <p>
          <b class="heading">{{ held ? "The other seat plays" : "You play" }} the {{ SIDE_NAMES[invite.side] }}</b
          ><br />{{ SIDE_JOBS[invite.side] }}
        </p>
      </div>
      <ol v-if="!held">
        <li v-if="invite.mode === 'duel'">
          The HVT player secretly lays {{ GAUNTLET_LENGTH }} challenges, chosen from {{ HAND_SIZE }}.
        </li>
        <li v-else>You share one team against {{ GAUNTLET_LENGTH }} face-down challenges.</li>
        <li>One operator faces each, on one die. A failure wounds, and a second wound kills.</li>
        <li>Whoever is left has {{ TURNS }} turns to bring the target down.</li>
      </ol>
      <RulesInForce :settings="invite" :clock="invite.clock" :aids="invite.aids" />
      <NameField v-if="!held" />
      <p v-if="joining.error" class="error" role="alert">{{ joining.error }}</p>
      <button class="btn" :class="{ go: !held }" :disabled="joining.busy">
        {{ held ? "Take the other seat in this tab" : "Take the seat" }}
      </button>
      <button v-if="invite.id && !held" type="button" class="btn small" @click="enter(invite.id, 'watch')">
        Just watch
      </button>
      <p v-if="!held" class="muted">
        New to the game? <a href="/learn/operators" target="_blank">Learn it in five minutes</a>, in another tab.
      </p>
    </form>
    <LoadTrouble v-else-if="loading.trouble">The invite could not be opened.</LoadTrouble>
    <p v-else class="muted" role="status">Opening the invite…</p>
  </SitePage>
</template>

<style scoped>
form {
  gap: 16px;
  padding: clamp(14px, 4vw, 24px);
}
h1 {
  font-size: 32px;
}
.side {
  gap: 12px;
  padding: 12px;
  border-radius: 9px;
  background: var(--raised);
}
ol {
  display: grid;
  gap: 6px;
  padding-left: 22px;
  font-size: 16px;
  list-style: decimal;
}
li::marker {
  color: var(--brass);
  font-weight: 700;
}
</style>
