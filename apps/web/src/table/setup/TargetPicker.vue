<script setup lang="ts">
import { attackRoll, needsText, type TargetId } from "@hvt/rules";
import { computed, ref } from "vue";
import { plainName, weakness } from "../../cards/card-text.ts";
import TargetCard from "../../cards/TargetCard.vue";
import { BASIS_NAMES } from "../../rolls/roll-text.ts";
import { useSolved } from "../../solver/solver.ts";
import SolverStatus from "../../solver/SolverStatus.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import { percent } from "../../ui/wording.ts";
import ActionDock from "../parts/ActionDock.vue";
import MoveButton from "../parts/MoveButton.vue";
import NeedsRows from "../parts/NeedsRows.vue";
import TurnBar from "../parts/TurnBar.vue";
import { useTable } from "../state/table.ts";
import MissionBrief from "./MissionBrief.vue";
import TeamReport from "./TeamReport.vue";

const deck = useDeck();
const { position, send, record, props } = useTable();
const chosen = ref<TargetId | null>(null);
const step = computed(() => (chosen.value ? ({ type: "target", card: chosen.value } as const) : null));

const SUGGESTIONS = 3;
const rated = useSolved("rateTargets", () => (props.aids ? record.value : null));

const targets = computed(() => {
  const { team } = position.value;
  return deck.value.targets.ids.map((id) => {
    const rolls = team.map((member) => attackRoll(deck.value, member, team, id));
    return {
      id,
      rows: rolls.map(({ operator, needs, basis }) => ({ operator, needs, why: BASIS_NAMES[basis] })),
      fires: deck.value.targets
        .get(id)
        .attacks.map(({ threshold }) => needsText(threshold))
        .join(" / "),
    };
  });
});
</script>

<template>
  <MissionBrief class="brief" />
  <TeamReport />
  <TurnBar />
  <section v-if="props.aids" class="suggested" aria-label="Suggested targets">
    <p class="caption">Toughest for this team</p>
    <template v-if="rated">
      <button
        v-for="{ card, blind } in rated.slice(0, SUGGESTIONS)"
        :key="card"
        class="panel"
        :class="{ chosen: card === chosen }"
        :aria-pressed="card === chosen"
        @click="chosen = card"
      >
        <TargetCard :id="card" aria-hidden="true" />
        <span
          ><b class="heading">{{ deck.targets.get(card).surname }}</b
          ><br /><span class="muted">Team wins {{ percent(blind) }}</span></span
        >
      </button>
    </template>
    <p v-else class="muted"><SolverStatus>Working them out…</SolverStatus></p>
  </section>
  <fieldset @keydown.enter="step && send(step)">
    <legend class="spoken">Targets</legend>
    <label v-for="({ id, rows, fires }, index) in targets" :key="id" class="panel" :class="{ chosen: id === chosen }">
      <input v-model="chosen" type="radio" name="target" :value="id" :data-focus="index === 0 || undefined" />
      <TargetCard :id />
      <span class="facts">
        <b class="heading">{{ plainName(deck.targets.get(id).name) }}</b>
        <span class="muted">Weak to {{ weakness(deck, id) }}<br />Fires on {{ fires }}</span>
        <NeedsRows :rows />
      </span>
      <span v-if="id === chosen" class="pill go"><AppIcon name="check" />Selected</span>
    </label>
  </fieldset>
  <ActionDock>
    <p class="muted wide-only">
      {{ chosen ? deck.targets.get(chosen).text : "The target is played face up. Hold a card to enlarge it." }}
    </p>
    <MoveButton class="go" :step>{{
      chosen ? `Choose ${deck.targets.get(chosen).surname}` : "Pick a target"
    }}</MoveButton>
  </ActionDock>
</template>

<style scoped>
.brief {
  padding: 12px var(--edge) 0;
}
fieldset {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(262px, 1fr));
  gap: 14px 12px;
  padding: 18px var(--edge);
}
label {
  --card-width: 98px;
  position: relative;
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 8px;
  cursor: pointer;
}
label:hover {
  border-color: var(--control-line);
}
.panel.chosen {
  border-color: var(--act);
  background: #1e2318;
  box-shadow: 0 0 0 1px var(--act);
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: 12px;
  cursor: pointer;
  appearance: none;
  scroll-margin: 100px;
}
.facts {
  display: grid;
  flex: 1;
  gap: 3px;
  min-width: 0;
  font-size: 12px;
  line-height: 1.2;
}
.heading {
  font-size: 17px;
}
.rows {
  z-index: 0;
  overflow: hidden;
  border-radius: 7px;
  pointer-events: none;
}
.pill {
  position: absolute;
  top: -10px;
  left: 12px;
}
.dock p {
  flex: 1;
  font-size: 16px;
}
.suggested {
  --card-width: 40px;
  display: grid;
  grid-template: 72px / 130px repeat(3, minmax(0, 250px));
  align-items: center;
  gap: 4px 12px;
  padding: 12px var(--edge) 0;
}
.suggested button {
  display: flex;
  align-items: center;
  gap: 10px;
  height: 100%;
  padding: 0 8px;
  text-align: start;
}
.suggested > .muted {
  grid-column: span 3;
}
@media (width < 900px) {
  .suggested {
    grid-template: auto 56px / repeat(3, minmax(0, 1fr));
    column-gap: 6px;
    font-size: 12px;
  }
  .suggested .caption {
    grid-column: span 3;
  }
  .suggested .card {
    display: none;
  }
}
</style>
