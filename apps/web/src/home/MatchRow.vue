<script setup lang="ts">
import { formatCode } from "@hvt/protocol";
import { actorOf, winnerOf } from "@hvt/rules";
import { DIFFICULTY_NAMES } from "@hvt/text";
import { computed } from "vue";
import type { FoldedMatch } from "../session/record.ts";
import { playInTab, type HeldMatch } from "../session/seats.ts";
import SideAvatar from "../ui/SideAvatar.vue";
import { isolate, stageText } from "../ui/wording.ts";

const { held, seat, match } = defineProps<{ held: HeldMatch; seat: number; match: FoldedMatch }>();

const row = computed(() => {
  const { record, position } = match;
  const { mode, players = [], steps, difficulty } = record;
  const side = players[seat]?.side ?? "operators";
  const others = players
    .filter((_, index) => index !== seat)
    .map(({ name }) => isolate(name))
    .join(", ");
  const titles = { duel: `vs ${others}`, coop: `Co-op with ${others}`, solo: "Solo mission" };
  const winner = winnerOf(position);
  const stage = winner
    ? new Date(held.at).toLocaleDateString()
    : steps.length
      ? stageText(position)
      : "Waiting to start";
  return {
    side,
    title: steps.length ? titles[mode] : `Room ${formatCode(held.code ?? "")}`,
    note: `${DIFFICULTY_NAMES[difficulty]} · ${stage}`,
    yourTurn: actorOf(position) === side,
    result: winner && (winner === side ? "Won" : "Lost"),
  };
});
</script>

<template>
  <li class="panel row">
    <SideAvatar :side="row.side" />
    <p>
      <b class="clipped">{{ row.title }}</b><span class="muted">{{ row.note }}</span>
    </p>
    <span v-if="row.yourTurn" class="pill go">Your turn</span>
    <span v-if="row.result" class="pill" :class="row.result">{{ row.result }}</span>
    <RouterLink class="btn small" :to="`/m/${held.id}`" @click="playInTab(held.id, seat)">{{
      row.result ? "Replay" : "Resume"
    }}</RouterLink>
  </li>
</template>

<style scoped>
li {
  gap: 10px;
  padding: 12px 12px 14px;
}
p {
  display: grid;
  flex: 1;
  min-width: 0;
  font-size: 13px;
}
p b {
  font: 700 21px var(--display);
}
.Won {
  background: var(--clear);
  color: var(--ink);
}
</style>
