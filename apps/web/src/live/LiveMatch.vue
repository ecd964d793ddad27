<script setup lang="ts">
import { t } from "@hvt/text/words/live";
import { ref, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import { notifyIfAway } from "../device/notifications.ts";
import { playSound } from "../device/sound.ts";
import { carrySpectatorChat } from "../session/conversation.ts";
import { leadsToSecondLeg } from "../session/legs.ts";
import { occasionLink } from "../session/occasion.ts";
import { playingSeat } from "../session/own-seat.ts";
import { useRematch } from "../session/rematch.ts";
import { seriesPath } from "../session/series.ts";
import { useMatch } from "../session/use-match.ts";
import DeadEnd from "../ui/DeadEnd.vue";
import { messageOf } from "../ui/notice.ts";
import SitePage from "../ui/SitePage.vue";
import { isolate } from "../ui/wording.ts";
import LiveTable from "./LiveTable.vue";
import { useLooking } from "./looking.ts";
import MatchLobby from "./MatchLobby.vue";
import OfflineNotice from "./OfflineNotice.vue";

const { id, token } = defineProps<{ id: string; token?: string }>();
const [route, router] = [useRoute(), useRouter()];
const live = useMatch(id, token);
const { view, match, status, error } = live;
const rematch = useRematch(id, token, view);
const looking = useLooking(id, live);
const fromLobby = ref(false);
const isPassingThrough = ref(false);

watch(view, (now, before) => {
  if (!now) return;
  const inLobby = now.record.steps.length === 0;
  fromLobby.value ||= inLobby;
  const newcomer = before && now.seats[before.seats.length];
  if (newcomer && token) void notifyIfAway(t("call.joined", { name: isolate(newcomer.name) }));
  if (newcomer && inLobby) playSound("turn");

  // A first leg's address stands for its series, so it leads on to the second leg, or to the series' replay.
  if (now.next && !before && leadsToSecondLeg(now)) {
    isPassingThrough.value = true;
    const { query } = route;
    void router.replace(query.step === undefined ? `/m/${now.next}` : { path: seriesPath(id, 1), query });
  }

  // Those who are at the table when the rematch is made move to it. Whoever comes later, or is in a replay, gets a link.
  if (!now.next || !before || before.next) return;
  const watching = now.seat === null;
  if (watching) carrySpectatorChat(id, now.next);
  if (watching ? route.query.step === undefined : playingSeat(now)) void router.replace(`/m/${now.next}`);
});
</script>

<template>
  <DeadEnd v-if="error" :title="t('open.refused')" :reason="messageOf(error)">
    <RouterLink v-if="error.partOf" class="btn go" :to="occasionLink(error.partOf).path">
      {{ error.partOf.kind === "daily" ? t("open.toMission") : t("open.toGauntlet") }}
    </RouterLink>
    <slot v-if="error.status < 404" name="refused" :is-aside="!!error.partOf" />
  </DeadEnd>
  <SitePage v-else-if="!view || !match || isPassingThrough" :title="t('open.connecting')" :width="520">
    <OfflineNotice v-if="status === 'offline'" />
    <p v-else class="muted" role="status">{{ t("open.opening") }}</p>
  </SitePage>
  <MatchLobby v-else-if="view.record.steps.length === 0" :id :view :token
    ><OfflineNotice v-if="status === 'offline'" /><slot
  /></MatchLobby>
  <LiveTable v-else :id :token :view :match :live :rematch :looking :from-lobby><slot /></LiveTable>
</template>
