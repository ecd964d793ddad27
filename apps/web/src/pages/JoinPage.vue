<script setup lang="ts">
import { ApiError } from "@hvt/client";
import { normalizeCode, type Invite } from "@hvt/protocol";
import { deckFrom, GAUNTLET_LENGTH, HAND_SIZE, TURNS } from "@hvt/rules";
import { shownName } from "@hvt/text";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/entry";
import { computed, shallowRef } from "vue";
import { useRouter } from "vue-router";
import JoinByCode from "../home/JoinByCode.vue";
import { hasUnansweredJoin, joinMatch } from "../session/join.ts";
import { useLoad } from "../session/load.ts";
import { fetchSeats, me } from "../session/player.ts";
import { carryOver, heldMatches, playableSeats, playInTab } from "../session/seats.ts";
import { api } from "../session/server.ts";
import { eventPathByCode } from "../tournaments/server.ts";
import DeadEnd from "../ui/DeadEnd.vue";
import { provideDeck } from "../ui/deck.ts";
import HandleMark from "../ui/HandleMark.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import NameField from "../ui/NameField.vue";
import { notify } from "../ui/notice.ts";
import RichText from "../ui/RichText.ts";
import RulesInForce from "../ui/RulesInForce.vue";
import SideAvatar from "../ui/SideAvatar.vue";
import SitePage from "../ui/SitePage.vue";
import { useTask } from "../ui/task.ts";
import { WordedError } from "../ui/worded-error.ts";
import { SIDE_JOBS } from "../ui/wording.ts";

const props = defineProps<{ code: string }>();
const router = useRouter();
const code = normalizeCode(props.code);
const findHeld = () => heldMatches().find((match) => match.code === code && playableSeats(match).length > 0);
const held = shallowRef(findHeld());
const ownSeat = computed(() => playableSeats(held.value).at(0));
const isClosed = shallowRef(false);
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
  // The player may have taken this seat on another device. A join that went unanswered is retried instead, to keep its seed.
  if (!held.value && !hasUnansweredJoin(code) && (await fetchSeats())) held.value = findHeld();
  const found = await api.invite(code, ownSeat.value?.token).catch(async (error: unknown) => {
    await router.replace(await eventPathByCode(code, error));
    return null;
  });
  if (!found) return null;
  if (found.side || (hasUnansweredJoin(code) && (await takeSeat(found)))) return found;
  isClosed.value = !found.id;
  if (!found.id) throw new WordedError(() => t("join.closed"));
  if (held.value && held.value.id !== found.id) carryOver(held.value.id, found.id);
  if (!held.value) notify(() => t("join.watching"));
  await enter(found.id);
  return found;
});
const invite = computed(() => loading.value);
provideDeck(() => deckFrom(invite.value?.deck));

function contestIn({ legs, rated, mode }: Invite): string {
  if (legs === 2) return rated ? "rated" : "series";
  return mode;
}

async function join(): Promise<void> {
  if (invite.value && !(await takeSeat(invite.value))) await loading.again();
}
</script>

<template>
  <DeadEnd v-if="loading.refusal" :title="t('join.failed')" :reason="loading.refusal">
    <template v-if="isClosed && !me?.handle">
      <p>{{ t("join.signIn") }}</p>
      <RouterLink class="btn" :to="{ path: '/account', query: { then: `/j/${code}` } }">{{
        common("signIn")
      }}</RouterLink>
    </template>
    <JoinByCode :initial="props.code" @again="loading.again()" />
  </DeadEnd>
  <SitePage v-else :title="invite?.legs === 2 ? t('join.series') : t('join.match')" :width="560">
    <form v-if="invite?.side" class="panel stack" @submit.prevent="joining.run(join)">
      <h1 class="heading">
        <template v-if="held">{{ t("join.seated") }}</template><RichText
          v-else
          :parts="
            t.rich('join.invites', {
              host: shownName(invite.host),
              contest: contestIn(invite),
              deck: invite.deck ? 'changed' : 'standard',
            })
          "
          ><template #who="{ text }"
            ><HandleMark v-if="invite.hostHandle" :handle="invite.hostHandle" /><bdi v-else translate="no">{{
              text
            }}</bdi></template
          ></RichText
        >
      </h1>
      <template v-if="held">
        <button type="button" class="btn go" @click="enter(held.id, ownSeat?.seat)">{{ t("join.return") }}</button>
        <button v-if="invite.spectators" type="button" class="btn" @click="enter(held.id, 'watch')">
          {{ common("watch") }}
        </button>
      </template>
      <div class="side row">
        <SideAvatar :side="invite.side" />
        <p>
          <b class="heading">{{
            t(held ? "join.otherPlays" : "join.youPlay", { side: invite.side, legs: invite.legs ?? 1 })
          }}</b><br />{{ SIDE_JOBS[invite.side] }}
        </p>
      </div>
      <NameField v-if="!held" />
      <ol v-if="!held">
        <li v-if="invite.mode === 'duel'">
          {{ t("join.duel", { challenges: GAUNTLET_LENGTH, hand: HAND_SIZE }) }}
        </li>
        <li v-else>{{ t("join.coop", { challenges: GAUNTLET_LENGTH }) }}</li>
        <li>{{ t("join.rolls") }}</li>
        <li>{{ t("join.turns", { turns: TURNS }) }}</li>
      </ol>
      <RulesInForce
        :settings="invite"
        :clock="invite.clock"
        :days-per-move="invite.daysPerMove"
        :aids="invite.aids"
        :rated="invite.rated"
        :series="invite.legs === 2"
      />
      <div class="stack" :class="{ pinned: !held }">
        <p v-if="joining.error" class="error" role="alert">{{ joining.error }}</p>
        <button class="btn" :class="{ go: !held }" :disabled="joining.busy">
          {{ held ? t("join.takeOther") : t("join.take") }}
        </button>
      </div>
      <button v-if="invite.id && !held" type="button" class="btn small" @click="enter(invite.id, 'watch')">
        {{ t("join.watch") }}
      </button>
      <p v-if="!held" class="muted">
        <RichText :parts="t.rich('join.learn')"
          ><template #link="{ text }"
            ><a href="/learn/operators" target="_blank">{{ text }}</a></template
          ></RichText
        >
      </p>
    </form>
    <LoadTrouble v-else-if="loading.trouble">{{ t("join.trouble") }}</LoadTrouble>
    <p v-else class="muted" role="status">{{ t("join.opening") }}</p>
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
/* A series and its rules are more than a phone shows at once. */
.pinned {
  position: sticky;
  bottom: 0;
  margin-block: -8px -12px;
  padding-block: 8px 12px;
  background: var(--panel);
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
