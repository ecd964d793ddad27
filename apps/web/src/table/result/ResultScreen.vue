<script setup lang="ts">
import { callsign, levelOf, otherSide, type Ending } from "@hvt/rules";
import { endingText, HEALTH_NAMES } from "@hvt/text";
import { computed } from "vue";
import TargetCard from "../../cards/TargetCard.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import LogLine from "../parts/LogLine.vue";
import MissionLog from "../parts/MissionLog.vue";
import { useTable } from "../state/table.ts";
import OperatorFigure from "../team/OperatorFigure.vue";
import DiceBadge from "./DiceBadge.vue";
import MatchDebrief from "./MatchDebrief.vue";
import OpenedDraft from "./OpenedDraft.vue";

const deck = useDeck();
const { position, names, lines, me, props } = useTable();

const HEADLINES: Record<Exclude<Ending, "resign">, string> = {
  "target-down": "Target down",
  "team-lost": "Team lost",
  "out-of-turns": "Target escaped",
  timeout: "Out of time",
};

const RESIGNATIONS = { operators: "Target gives up", hvt: "Team withdraws" };

const end = computed(() => (position.value.phase.kind === "over" ? position.value.phase : null));
const verdict = computed(() => {
  if (!end.value) return "";
  const { winner } = end.value;
  const side = winner === "operators" ? "Operators win" : "The HVT wins";
  if (me.value) return `${me.value === winner ? "You win" : "You lose"} · ${side}`;
  return position.value.mode === "duel"
    ? `${side} · ${names.value[winner]} beats ${names.value[otherSide(winner)]}`
    : side;
});
const lastRoll = computed(() => lines.value.findLast((line) => line.result));
</script>

<template>
  <div v-if="end" class="result moves" :class="end.winner">
    <section class="hero" aria-label="Result">
      <TargetCard
        v-if="position.target"
        :id="position.target"
        class="target"
        :hp="position.hp"
        :full="levelOf(position).hp"
      >
        <b v-if="position.hp === 0" class="down"><AppIcon name="skull" />Down</b>
      </TargetCard>
      <div class="words">
        <p class="caption">{{ verdict }}</p>
        <h1 class="stencil" tabindex="-1" data-focus>
          {{ end.ending === "resign" ? RESIGNATIONS[end.winner] : HEADLINES[end.ending] }}
        </h1>
        <p class="how">{{ endingText(position, end.winner, end.ending, names) }}.</p>
        <LogLine v-if="lastRoll" :line="lastRoll" data-testid="last-roll" />
        <DiceBadge v-if="!props.scripted" />
      </div>
      <ul class="team" aria-label="The team">
        <li v-for="member in position.team" :key="member.id">
          <OperatorFigure :member /><b>{{ callsign(deck, member.id) }}</b
          ><span :class="member.health">{{ HEALTH_NAMES[member.health] }}</span>
        </li>
      </ul>
      <div class="actions stack"><slot /></div>
    </section>
    <MatchDebrief v-if="!props.scripted" />
    <OpenedDraft />
    <section class="log panel">
      <h2 class="heading">Mission log</h2>
      <MissionLog />
    </section>
  </div>
</template>

<style scoped>
.result {
  --winner: var(--operators);
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 20px;
  padding: 20px var(--edge);
  background: radial-gradient(60% 380px at 20% 0, color-mix(in srgb, var(--winner) 22%, transparent), transparent);
  animation: fade-in 300ms;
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
  flex: 1 1 300px;
  gap: 8px;
  min-width: 0;
  overflow-wrap: anywhere;
}
.words .caption {
  color: var(--winner);
  font-size: 16px;
}
h1 {
  outline: none;
  font-size: clamp(36px, 4.8vw, 72px);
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
  flex: 0 0 290px;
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
    flex-basis: 200px;
    gap: 5px;
  }
  .words .caption {
    font-size: 13px;
  }
  .how {
    font-size: 15px;
  }
  .team,
  .actions {
    flex: 1 0 100%;
  }
  .team li {
    grid-template-rows: 70px;
  }
}
</style>
