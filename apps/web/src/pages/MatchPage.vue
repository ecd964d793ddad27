<script setup lang="ts">
import { t } from "@hvt/text/words/live";
import { shallowRef } from "vue";
import { useRouter } from "vue-router";
import LiveMatch from "../live/LiveMatch.vue";
import LostSeat from "../live/LostSeat.vue";
import SeatNotice from "../live/SeatNotice.vue";
import { findMatchLink } from "../session/links.ts";
import { useLoad } from "../session/load.ts";
import { takeSeatIfOwn } from "../session/player.ts";
import { heldMatch, playInTab, seatInTab, type HeldSeat } from "../session/seats.ts";
import { heldSecondLeg } from "../session/series-load.ts";
import { unfinishedMatches } from "../session/unfinished.ts";
import DeadEnd from "../ui/DeadEnd.vue";
import LoadTrouble from "../ui/LoadTrouble.vue";
import SitePage from "../ui/SitePage.vue";

const { id } = defineProps<{ id: string }>();
const router = useRouter();
const place = shallowRef<{ held: HeldSeat | null } | null>(null);

function sit(seat?: number): void {
  if (seat !== undefined) playInTab(id, seat);
  const held = seatInTab(id);
  if (held) playInTab(id, held.seat);
  place.value = { held };
}

const opening = useLoad(async () => {
  const link = findMatchLink(`/m/${id}`);
  if (link && link !== `/m/${id}`) return router.replace(link);
  const secondLeg = heldSecondLeg(id);
  if (secondLeg) return router.replace(`/m/${secondLeg}`);
  // This may be a rematch of ours that was made while the browser was away.
  if (!heldMatch(id)) await unfinishedMatches();
  if (!heldMatch(id)) await takeSeatIfOwn(id);
  sit();
});
</script>

<template>
  <LiveMatch v-if="place" :id :key="place.held?.token" :token="place.held?.token">
    <SeatNotice :id :playing="place.held" @sit="sit" />
    <template #refused="{ isAside }"><LostSeat :id :is-aside :token="place.held?.token" @retaken="sit()" /></template>
  </LiveMatch>
  <DeadEnd v-else-if="opening.refusal" :title="t('open.refused')" :reason="opening.refusal" />
  <SitePage v-else :title="t('open.connecting')" :width="520">
    <LoadTrouble v-if="opening.trouble">{{ t("open.trouble") }}</LoadTrouble>
    <p v-else class="muted" role="status">{{ t("open.opening") }}</p>
  </SitePage>
</template>
