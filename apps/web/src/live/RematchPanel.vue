<script setup lang="ts">
import type { MatchView, SeatView } from "@hvt/protocol";
import { isCalledOff, otherSide, type Side } from "@hvt/rules";
import { sentencesText, shownName } from "@hvt/text";
import { t } from "@hvt/text/words/live";
import { computed } from "vue";
import { playingSeat } from "../session/own-seat.ts";
import type { Rematch } from "../session/rematch.ts";
import AppIcon from "../ui/AppIcon.vue";
import { useTask } from "../ui/task.ts";
import { isOfferedRematch, isOpponentDeleted, offerText } from "./news.ts";
import RematchLink from "./RematchLink.vue";

const { view, winner } = defineProps<{ view: MatchView; token?: string; winner: Side | null; rematch: Rematch }>();
const task = useTask();

const duel = computed(() => view.record.mode === "duel");
const kind = computed(() => (duel.value ? "duel" : "mission"));
const me = computed(() => playingSeat(view));
const calledOff = computed(() => isCalledOff(view.record));
const winsOf = ({ wins, side }: SeatView) => wins + (side === winner ? 1 : 0);
const offered = computed(() => isOfferedRematch(view));
const deleted = computed(() => isOpponentDeleted(view));
/** A stranger who did not come is not likely to come for a rematch. */
const searchAgain = computed(
  () => me.value && (deleted.value || (calledOff.value && view.strangers)) && !view.next && !offered.value,
);
const note = computed(() => {
  const undecided = duel.value && !view.next && !deleted.value && me.value?.wantsRematch === false && me.value;
  if (!undecided) return offerText(view);
  const side = otherSide(undecided.side);
  return sentencesText([offerText(view), t(view.series ? "rematch.seriesSide" : "rematch.side", { side })]);
});
</script>

<template>
  <p v-if="duel" class="score" data-testid="score">
    <span v-for="seat in view.seats" :key="seat.name"
      ><bdi class="clipped" translate="no">{{ shownName(seat.name) }}</bdi> <b>{{ winsOf(seat) }}</b></span
    >
  </p>
  <RouterLink v-if="searchAgain" class="btn go" to="/quick">{{ t("rematch.search") }}</RouterLink>
  <RematchLink v-if="view.next && (me || view.seat === null)" :next="view.next" :token />
  <template v-else-if="me && !deleted">
    <button
      class="btn"
      :class="{ go: !searchAgain }"
      :aria-disabled="me.wantsRematch || task.busy"
      @click="task.run(rematch.offer)"
    >
      <AppIcon :name="duel ? 'arrow-left-right' : 'rotate-ccw'" />{{
        me.wantsRematch ? t(`rematch.offered.${kind}`) : t(`rematch.offer.${kind}`)
      }}
    </button>
    <button
      v-if="me.wantsRematch || offered"
      class="btn small"
      :aria-disabled="task.busy"
      @click="task.run(rematch.refuse)"
    >
      <AppIcon name="x" />{{ offered ? t("rematch.decline") : t("rematch.withdraw") }}
    </button>
  </template>
  <p class="note" role="status">
    {{ note }} <span v-if="task.error" class="error">{{ task.error }}</span>
  </p>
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
  font-size: 14px;
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
