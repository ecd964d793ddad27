<script setup lang="ts">
import type { MatchView } from "@hvt/protocol";
import { actorOf, goalOf, otherSide, type Side } from "@hvt/rules";
import { DIFFICULTY_NAMES, goalText, missionText, worded } from "@hvt/text";
import { t } from "@hvt/text/words/broadcast";
import { computed } from "vue";
import SideClock from "../live/SideClock.vue";
import { useTableRatings } from "../profile/table-ratings.ts";
import { contestWinner } from "../session/legs.ts";
import { useTable } from "../table/state/table.ts";
import ChanceBar from "./ChanceBar.vue";
import NamePlate from "./NamePlate.vue";
import type { ChancePoint } from "./swings.ts";

const { id, view, hasEnded, occasion } = defineProps<{
  id: string;
  view: MatchView;
  arrived: number;
  /** The last roll has played out, so the score may give the result away. */
  hasEnded: boolean;
  odds?: ChancePoint;
  occasion?: string;
  trouble: string;
}>();
const { position, decision, names, props } = useTable();
const ratings = useTableRatings(
  id,
  undefined,
  () => view,
  () => hasEnded,
);

const isDuel = computed(() => view.record.mode === "duel");
/** A player keeps their end of the board when the sides swap. */
const left = computed((): Side => view.seats[0]?.side ?? "operators");
const plates = computed(() =>
  [left.value, otherSide(left.value)].map((side) => {
    const index = view.seats.findIndex((seat) => seat.side === side);
    const seat = view.seats[index];
    const { deck, target } = position.value;
    const hasWon = hasEnded && contestWinner(props.match, view.series) === side;
    const actor = actorOf(props.match.position);
    return {
      side,
      name: !seat && target ? deck.targets.get(target).surname : names.value[side],
      rating: ratings.value?.seats[index],
      note: seat?.bot ? t("score.bot") : isDuel.value && !hasEnded && !seat?.connected ? t("score.away") : "",
      wins: (seat?.wins ?? 0) + Number(hasWon),
      clock: seat && view.clock && { clock: view.clock, side, running: !view.clockWaits && actor === side },
    };
  }),
);

const context = computed(() => {
  const { deck, scenario, difficulty } = position.value;
  const place = scenario && worded(deck).scenarios.get(scenario).name;
  return [occasion, deck.file?.name, place, DIFFICULTY_NAMES[difficulty]].filter(Boolean);
});
const stakes = computed(() => {
  const { firstLeg } = position.value;
  if (!firstLeg) return view.series && !hasEnded ? t("score.swap") : "";
  return t("score.firstLeg", { name: names.value.hvt, mission: missionText(firstLeg) });
});
const goal = computed(() => {
  const aim = hasEnded ? null : (goalOf(position.value) ?? goalOf(decision.value));
  return aim ? goalText(aim, "spectator") : "";
});
</script>

<template>
  <header :aria-label="t('score')">
    <div class="plates">
      <NamePlate
        v-for="({ clock, side, name, rating, note }, end) in plates"
        :key="end"
        :side
        :name
        :rating
        :note
        :mirrored="end === 1"
      >
        <SideClock v-if="clock" class="time" v-bind="clock" :waits="view.clockWaits" :arrived />
      </NamePlate>
      <p class="score" data-testid="score">
        <b v-if="isDuel">{{ plates.map(({ wins }) => wins).join(" – ") }}</b>
        <b v-else>{{ t("score.versus") }}</b>
        <span v-if="view.series">{{ t("score.leg", { leg: view.series.leg }) }}</span>
        <span v-else>{{
          isDuel ? t("score.won") : view.record.mode === "solo" ? t("score.solo") : t("score.coop")
        }}</span>
      </p>
    </div>
    <ChanceBar :odds :left :what="position.firstLeg ? 'series' : 'mission'" />
    <p class="context">
      <span class="clipped muted">{{ context.join(" · ") }}</span>
      <strong v-if="trouble" class="error" role="alert">{{ trouble }}</strong>
      <strong v-else-if="goal">{{ goal }}</strong>
      <span class="clipped muted">{{ stakes }}</span>
    </p>
  </header>
</template>

<style scoped>
header {
  flex: none;
  background: var(--bar);
  box-shadow: 0 6px 24px #0008;
}
.plates {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
}
.score {
  display: grid;
  grid-area: 1 / 2;
  place-content: center;
  min-width: 220px;
  color: var(--brass);
  font: 700 17px/1.1 var(--display);
  letter-spacing: 0.1em;
  text-align: center;
  text-transform: uppercase;
}
.score b {
  color: var(--text);
  font: 400 56px/1 var(--stencil);
  letter-spacing: 0;
}
.plates .time {
  padding: 8px 14px;
  font-size: 42px;
}
.context {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0 24px;
  min-height: 30px;
  padding: 0 var(--edge);
  font-size: 17px;
}
.context span {
  flex: 1 1 auto;
}
.context span:last-child {
  text-align: end;
}
@media (width < 900px) {
  .score {
    min-width: 0;
    max-width: 96px;
    font-size: 12px;
    letter-spacing: 0;
  }
  .score b {
    font-size: 24px;
  }
  .plates .time {
    padding: 3px 6px;
    font-size: 18px;
  }
  .context {
    flex-wrap: wrap;
    font-size: 13px;
  }
  .context span {
    white-space: normal;
  }
  .context span:last-child {
    text-align: start;
  }
}
</style>
