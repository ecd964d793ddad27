<script setup lang="ts">
import { levelOf, TURNS } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import TargetCard from "../../cards/TargetCard.vue";
import AppIcon from "../../ui/AppIcon.vue";
import GauntletSlot from "../gauntlet/GauntletSlot.vue";
import { useTable } from "../state/table.ts";
import CounterPanel from "./CounterPanel.vue";

const { position, rolls } = useTable();
const turn = computed(() => Math.max(1, position.value.turn));
const full = computed(() => levelOf(position.value).hp);

function turnNote(number: number): string {
  if (number === turn.value) return t("fight.now");
  if (number > turn.value) return number === TURNS ? t("fight.last") : t("fight.toCome");
  return t("fight.landed", {
    hits: rolls.value.filter((each) => each.turn === number && each.outcome === "hit").length,
  });
}
</script>

<template>
  <section data-part="confrontation" :aria-label="t('fight.label')">
    <div class="scene">
      <div class="progress">
        <p class="caption wide-only">{{ t("fight") }}</p>
        <h2 class="stencil">{{ t("fight.turnOf", { turn, turns: TURNS }) }}</h2>
        <ol class="turns wide-only">
          <li v-for="number in TURNS" :key="number" :class="{ now: number === turn, later: number > turn }">
            <b class="heading">{{ t("fight.turn", { turn: number }) }}</b>
            <AppIcon
              :name="number < turn ? 'check' : number === turn ? 'play' : 'hourglass'"
              :solid="number === turn"
            />
            <span>{{ turnNote(number) }}</span>
          </li>
        </ol>
        <div class="row">
          <div class="behind wide-only">
            <GauntletSlot v-for="(_, index) in position.gauntlet" :key="index" :index />
          </div>
          <b>{{ t("fight.toGo", { hp: position.hp }) }}</b>
        </div>
      </div>
      <TargetCard
        v-if="position.target"
        :id="position.target"
        :key="position.hp"
        class="target"
        :class="{ hurt: position.hp < full }"
        :hp="position.hp"
        :full
      />
      <CounterPanel class="counter" />
    </div>
  </section>
</template>

<style scoped>
.scene {
  display: grid;
  align-items: center;
}
.progress {
  display: grid;
  gap: clamp(4px, 4cqh - 5px, 14px);
}
.turns {
  display: flex;
  gap: 8px;
}
.turns li {
  display: grid;
  flex: 1;
  grid-template-columns: 1fr auto;
  padding: 8px 10px;
  border: 1px solid var(--line);
  border-radius: 9px;
  background: var(--panel);
  font-size: 13px;
}
.turns span {
  grid-column: span 2;
}
.turns .now {
  background: var(--text);
  color: var(--ink);
}
.turns .later {
  border: 1px dashed var(--control-line);
  background: none;
}
.behind {
  --card-width: min(42px, 3.4vw);
  --slot-captions: none;
  display: flex;
  gap: 6px;
  margin-right: 8px;
}
.hurt {
  animation: shake var(--pace-effect);
}
@keyframes shake {
  20%,
  60% {
    translate: -4px;
  }
  40%,
  80% {
    translate: 4px;
  }
}
@media (width >= 900px) {
  .scene {
    --card-width: min(19vw, (100cqh - 30px) / 1.4, 250px);
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 6vw;
    height: 100cqh;
    padding: 0 calc(var(--edge) + 2vw);
    background: radial-gradient(circle 300px, #a3231a66, transparent);
  }
  h2 {
    font-size: clamp(40px, min(5vw, 21cqh), 72px);
    white-space: nowrap;
  }
  .row {
    font-size: 16px;
  }
}
@media (900px <= width < 1200px) {
  .scene {
    gap: 3vw;
    padding-inline: var(--edge);
  }
}
@media (width < 900px) {
  .scene {
    --card-width: min(124px, 32vw);
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 8px;
    padding: 8px var(--gutter);
  }
  .progress {
    display: flex;
    grid-column: span 2;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    font-size: 26px;
  }
}
@media (width < 350px) {
  .scene {
    --card-width: 80px;
  }
}
@media (600px <= width < 900px) and (height < 480px) {
  .scene {
    --card-width: 46px;
    grid-template-columns: auto auto minmax(0, 1fr);
    padding-block: 4px;
  }
  .progress {
    display: grid;
    grid-column: auto;
  }
}
</style>
