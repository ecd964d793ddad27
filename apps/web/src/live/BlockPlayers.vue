<script setup lang="ts">
import type { MatchView } from "@hvt/protocol";
import { useRoute } from "vue-router";
import BlockButton from "../account/BlockButton.vue";
import { seatInTab } from "../session/seats.ts";
import { api } from "../session/server.ts";
import { othersOf } from "./news.ts";

const { view } = defineProps<{ view: MatchView }>();
const id = String(useRoute().params.id);

/** An offer that they had made already is declined. If that fails, the server still deals no rematch. */
function declineOffer(): void {
  const token = seatInTab(id)?.token;
  if (token && view.record.mode === "duel" && view.seats.some(({ wantsRematch }) => wantsRematch))
    api.refuseRematch(id, token).catch(() => undefined);
}
</script>

<template>
  <template v-for="{ player, name } in othersOf(view)" :key="name">
    <BlockButton v-if="player" :player-id="player" :name @blocked="declineOffer" />
  </template>
</template>
