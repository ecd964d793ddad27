<script setup lang="ts">
import { shallowRef } from "vue";
import { useRouter } from "vue-router";
import LiveMatch from "../live/LiveMatch.vue";
import SeatNotice from "../live/SeatNotice.vue";
import { findMatchLink } from "../session/links.ts";
import { useLoad } from "../session/load.ts";
import { heldMatch, playInTab, seatInTab, type HeldSeat } from "../session/seats.ts";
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
  // This may be a rematch of ours that was made while the browser was away.
  if (!heldMatch(id)) await unfinishedMatches();
  sit();
});
</script>

<template>
  <LiveMatch v-if="place" :id :key="place.held?.token" :token="place.held?.token">
    <SeatNotice :id :playing="place.held" @sit="sit" />
  </LiveMatch>
  <DeadEnd v-else-if="opening.refusal" title="This match cannot be opened" :reason="opening.refusal" />
  <SitePage v-else-if="opening.trouble" title="Connecting" :width="520">
    <LoadTrouble>The match could not be opened.</LoadTrouble>
  </SitePage>
</template>
