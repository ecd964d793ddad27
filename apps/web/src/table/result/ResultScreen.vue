<script setup lang="ts">
import { isCalledOff, levelOf, otherSide } from "@hvt/rules";
import { callsign, endingText, HEALTH_NAMES, lineText, withFullStop } from "@hvt/text";
import { t } from "@hvt/text/words/result";
import { computed } from "vue";
import TargetCard from "../../cards/TargetCard.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import LogLine from "../parts/LogLine.vue";
import MissionLog from "../parts/MissionLog.vue";
import { useSeriesOutcome } from "../series/outcome.ts";
import SeriesLadder from "../series/SeriesLadder.vue";
import { useTable } from "../state/table.ts";
import OperatorFigure from "../team/OperatorFigure.vue";
import DiceBadge from "./DiceBadge.vue";
import MatchDebrief from "./MatchDebrief.vue";
import OpenedDraft from "./OpenedDraft.vue";

const deck = useDeck();
const table = useTable();
const { position, names, lines, me, props, record } = table;
const { leg, missions, outcome: series, isBetweenLegs } = useSeriesOutcome(table);

const mission = computed(() => {
  const { phase, mode } = position.value;
  const lastLine = lines.value.at(-1);
  if (phase.kind !== "over" || !lastLine) return null;
  if (isCalledOff(record.value))
    return { winner: null, verdict: t("noWinner"), headline: t("calledOff"), how: lineText(lastLine) };

  const { winner, ending } = phase;
  const side = t(`wins.${winner}`);
  const told =
    mode === "duel"
      ? `${side} · ${t("beats", { one: names.value[winner], two: names.value[otherSide(winner)] })}`
      : side;
  return {
    winner,
    verdict: me.value ? `${t(me.value === winner ? "youWin" : "youLose")} · ${side}` : told,
    headline: ending === "resign" ? t(`resigned.${winner}`) : t(`headline.${ending}`),
    how: withFullStop(endingText(position.value, winner, ending, names.value)),
  };
});
/** In a series, it is the series' result that leads: a player can lose the last mission and take it. */
const outcome = computed(() => {
  if (!mission.value?.winner || !leg.value) return mission.value;
  if (!series.value) return { ...mission.value, verdict: t("firstLeg") };
  const { kind, verdict, winner } = series.value;
  const [side, other] = winner === leg.value ? (["operators", "hvt"] as const) : (["hvt", "operators"] as const);
  const [one, two] = [names.value[side], names.value[other]];
  return {
    winner: winner ? side : "drawn",
    verdict: t(winner ? "beats" : "draws", { one, two }),
    headline: t(`series.${kind}`),
    how: verdict,
  };
});
/** A forfeit is not the doing of the roll before it. */
const lastRoll = computed(() =>
  record.value.steps.at(-1)?.type === "forfeit" ? undefined : lines.value.findLast((line) => line.result),
);
</script>

<template>
  <div v-if="outcome" class="result moves" :class="outcome.winner">
    <section class="hero" :aria-label="t('title')">
      <TargetCard
        v-if="position.target"
        :id="position.target"
        class="target"
        :hp="position.hp"
        :full="levelOf(position).hp"
      >
        <b v-if="position.hp === 0" class="down"><AppIcon name="skull" />{{ t("down") }}</b>
      </TargetCard>
      <div class="words">
        <p class="caption">{{ outcome.verdict }}</p>
        <h1 class="stencil" tabindex="-1" data-focus>{{ outcome.headline }}</h1>
        <p class="how">{{ outcome.how }}</p>
        <p v-if="series && leg && mission" class="muted">{{ t("legEnding", { leg, ending: mission.how }) }}</p>
        <LogLine v-if="lastRoll" :line="lastRoll" data-testid="last-roll" />
        <DiceBadge v-if="!props.scripted" />
      </div>
      <ul class="team" :aria-label="t('team')">
        <li v-for="member in position.team" :key="member.id">
          <OperatorFigure :member /><b>{{ callsign(deck, member.id) }}</b
          ><span :class="member.health">{{ HEALTH_NAMES[member.health] }}</span>
        </li>
      </ul>
      <div class="actions stack"><slot /></div>
    </section>
    <slot name="below" />
    <SeriesLadder v-if="missions" :missions :outcome="series" />
    <template v-if="!isBetweenLegs">
      <MatchDebrief v-if="outcome.winner && !props.scripted" />
      <OpenedDraft />
    </template>
    <section class="log panel">
      <h2 class="heading">{{ t("log") }}</h2>
      <MissionLog />
    </section>
  </div>
</template>

<style scoped>
.result {
  --winner: var(--muted);
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 20px;
  padding: 20px var(--edge);
  background: radial-gradient(60% 380px at 20% 0, color-mix(in srgb, var(--winner) 22%, transparent), transparent);
  animation: fade-in 300ms;
}
.result.operators {
  --winner: var(--operators);
}
.result.hvt {
  --winner: var(--hvt);
}
.hero {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 16px 2.4vw;
}
.target {
  width: 140px;
  margin-left: 12px;
  rotate: -5deg;
}
.down {
  position: absolute;
  top: 42%;
  left: 50%;
  display: flex;
  align-items: center;
  gap: 4px;
  padding: 2px 8px;
  border: 2px solid var(--ink);
  border-radius: 5px;
  background: var(--text);
  color: var(--ink);
  font: 700 1.3em var(--display);
  letter-spacing: 0.1em;
  text-transform: uppercase;
  rotate: -10deg;
  translate: -50%;
}
.words {
  display: grid;
  flex: 100 1 300px;
  gap: 8px;
  container-type: inline-size;
  min-width: 0;
  overflow-wrap: anywhere;
}
.words .caption {
  color: var(--winner);
  font-size: 16px;
}
h1 {
  outline: none;
  /* The longest word of a headline needs about 6.5em. */
  font-size: min(clamp(36px, 4.8vw, 72px), 15cqw);
}
h1:lang(ja) {
  font-size: clamp(30px, 4.8vw, 72px);
}
.how {
  font-size: 17px;
}
.team {
  display: flex;
  justify-content: center;
  gap: 4px;
}
.team li {
  display: grid;
  grid-template-rows: 84px;
  width: 78px;
  font-size: 13px;
  text-align: center;
}
.team b {
  margin-top: 6px;
}
.team li > .active {
  color: var(--muted);
}
.team span.wounded {
  color: var(--wound);
}
.team span.kia {
  color: var(--hvt);
}
.actions {
  flex: 1 0 290px;
}
.log {
  display: flex;
  flex: 1 0 220px;
  flex-direction: column;
  gap: 10px;
  container-type: size;
  padding: 14px 16px 6px;
}
@media (width < 900px) {
  .hero {
    gap: 14px;
  }
  .target {
    width: 84px;
    margin-left: 6px;
    font-size: 11px;
  }
  .words {
    flex: 1 1 200px;
    gap: 5px;
  }
  .words .caption {
    font-size: 13px;
  }
  .how {
    font-size: 15px;
  }
  .team li {
    grid-template-rows: 70px;
  }
  .team {
    flex: 1 0 290px;
  }
}
</style>
