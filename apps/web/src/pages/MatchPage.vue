<script setup lang="ts">
import { onMounted, shallowRef } from "vue";
import LiveMatch from "../live/LiveMatch.vue";
import { heldMatch, playInTab, seatInTab } from "../session/seats.ts";
import { unfinishedMatches } from "../session/unfinished.ts";

const { id } = defineProps<{ id: string }>();
const place = shallowRef<{ token?: string } | null>(null);

onMounted(async () => {
  // This may be a rematch of ours that was made while the browser was away.
  if (!heldMatch(id)) await unfinishedMatches();
  const held = seatInTab(id);
  if (held) playInTab(id, held.seat);
  place.value = { token: held?.token };
});
</script>

<template>
  <LiveMatch v-if="place" :id :token="place.token" />
</template>
