<script setup lang="ts">
import { callsign, needsText } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import { weakness } from "../../cards/card-text.ts";
import TargetCard from "../../cards/TargetCard.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import { percent } from "../../ui/wording.ts";
import NeedsChip from "../parts/NeedsChip.vue";
import { useTable } from "../state/table.ts";
import { chanceLabel, type TargetFacts } from "./target-facts.ts";

/** One target as a row. Its parent is a grid, and lends it the columns. */
defineProps<{ target: TargetFacts; rated: boolean; takesFocus: boolean }>();
const chosen = defineModel<string | null>({ required: true });
const deck = useDeck();
const { position } = useTable();
</script>

<template>
  <label :class="{ chosen: target.id === chosen }">
    <input v-model="chosen" type="radio" name="target" :value="target.id" :data-focus="takesFocus || undefined" />
    <TargetCard :id="target.id" aria-hidden="true" />
    <span class="who">
      <b class="heading"><AppIcon v-if="target.id === chosen" name="check" />{{ target.name }}</b>
      <span class="muted">{{ t("weakTo", { archetypes: weakness(deck, target.id) }) }}</span>
    </span>
    <span v-for="{ operator, needs, why, weakSpot } in target.rows" :key="operator" class="needs">
      <span class="spoken">{{ t("operatorNeeds", { operator: callsign(deck, operator) }) }}</span>
      <NeedsChip :needs />
      <span class="why" :class="weakSpot ? 'error' : 'muted'">{{ why }}</span>
    </span>
    <span class="fires"
      ><span class="label">{{ `${t("target.firesOn")} ` }}</span
      ><b>{{ target.fires.map(needsText).join(" / ") }}</b></span
    >
    <span v-if="rated" class="chance">
      <span class="spoken">{{ `${chanceLabel(position)} ` }}</span><b>{{
        target.chance === undefined ? "…" : percent(target.chance)
      }}</b>
    </span>
  </label>
</template>

<style scoped>
label {
  --card-width: clamp(34px, 3.8vh, 42px);
  position: relative;
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
  padding: 4px 8px;
  border: 1px solid var(--panel-line);
  border-radius: 9px;
  background: var(--panel);
  font-size: 13px;
  line-height: 1.2;
  cursor: pointer;
}
label:hover {
  border-color: var(--control-line);
}
label.chosen {
  border-color: var(--act);
  background: #1e2318;
  box-shadow: inset 0 0 0 1px var(--act);
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: 9px;
  cursor: pointer;
  appearance: none;
  scroll-margin-top: 44px;
}
input:focus-visible {
  outline-offset: -2px;
}
.who {
  display: grid;
  min-width: 0;
}
.heading {
  font-size: 19px;
}
.heading svg {
  margin-right: 4px;
  color: var(--act);
  font-size: 0.8em;
}
.needs {
  display: flex;
  align-items: center;
  gap: 6px;
}
.fires b,
.chance b {
  font: 700 19px var(--display);
  white-space: nowrap;
}
.chance {
  text-align: end;
}
@media (width >= 900px) {
  .label {
    position: absolute;
    clip-path: inset(50%);
  }
}
@media (width < 1300px) {
  .why {
    position: absolute;
    width: 1px;
    overflow: hidden;
    white-space: nowrap;
    clip-path: inset(50%);
  }
  .needs {
    justify-content: center;
  }
}
@media (width < 900px) {
  label {
    padding-inline: 5px;
    font-size: 12px;
  }
  .card,
  .needs,
  .chance {
    grid-row: span 2;
  }
  .heading,
  .chance b {
    font-size: 16px;
  }
  .fires {
    grid-area: 2 / 2;
    color: var(--muted);
  }
  .fires b {
    color: var(--text);
    font: inherit;
    font-weight: 700;
  }
}
</style>
