<script setup lang="ts">
import type { MatchView } from "@hvt/protocol";
import { otherSide, type Side } from "@hvt/rules";
import { computed } from "vue";
import { playingSeat } from "../session/own-seat.ts";
import { pledgeRematch } from "../session/seats.ts";
import { api } from "../session/server.ts";
import AppIcon from "../ui/AppIcon.vue";
import { useTask } from "../ui/task.ts";
import { isolate, SIDE_NAMES } from "../ui/wording.ts";

const { id, view, token, winner } = defineProps<{ id: string; view: MatchView; token?: string; winner: Side | null }>();
const task = useTask();

const duel = computed(() => view.record.mode === "duel");
const me = computed(() => playingSeat(view));
const note = computed(() => {
  const named = (wants: boolean) =>
    view.seats
      .filter((seat) => seat.wantsRematch === wants && !seat.left && !seat.bot)
      .map(({ name }) => isolate(name))
      .join(" and ");
  if (view.next) return "";
  if (me.value?.wantsRematch) return `Waiting for ${named(false)}.`;
  const ready = named(true) && (duel.value ? `${named(true)} wants a rematch. ` : `Ready to go again: ${named(true)}.`);
  return me.value && duel.value ? `${ready}You would play the ${SIDE_NAMES[otherSide(me.value.side)]}.` : ready;
});

async function ask(): Promise<void> {
  if (token === undefined || me.value?.wantsRematch || !view.nextCommitment) return;
  const commitment = view.nextCommitment;
  try {
    await api.rematch(id, token, pledgeRematch(id, token, commitment));
  } catch (error) {
    pledgeRematch(id, token, commitment, { unsure: true });
    throw error;
  }
}
</script>

<template>
  <p v-if="duel" class="score" data-testid="score">
    <span v-for="seat in view.seats" :key="seat.name"
      ><bdi class="clipped">{{ seat.name }}</bdi> <b>{{ seat.wins + (seat.side === winner ? 1 : 0) }}</b></span
    >
  </p>
  <RouterLink v-if="view.next" class="btn" :to="`/m/${view.next}`"
    ><AppIcon name="chevron-right" />Go to the rematch</RouterLink
  >
  <button v-else-if="me" class="btn go" :aria-disabled="me.wantsRematch || task.busy" @click="task.run(ask)">
    <AppIcon :name="duel ? 'arrow-left-right' : 'rotate-ccw'" />{{
      me.wantsRematch ? "Rematch offered" : duel ? "Rematch (swap sides)" : "Play again"
    }}
  </button>
  <p class="note" :class="task.error ? 'error' : 'muted'" role="status">{{ task.error || note }}</p>
</template>

<style scoped>
.score {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 24px;
  font-size: 16px;
}
.score span {
  display: flex;
  align-items: center;
  justify-content: end;
  gap: 8px;
}
.score span + span {
  flex-direction: row-reverse;
  justify-content: start;
}
.score b {
  font: 700 28px/1 var(--display);
}
.note {
  margin-block: -2px -4px;
  font-size: 13px;
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
