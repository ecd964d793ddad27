<script setup lang="ts">
import { needsText, targetsOnOffer, type TargetId } from "@hvt/rules";
import type { RatedTarget } from "@hvt/solver";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import TargetCard from "../../cards/TargetCard.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { percent } from "../../ui/wording.ts";
import NeedsRows from "../parts/NeedsRows.vue";
import { useTable } from "../state/table.ts";
import { chanceLabel, targetFacts } from "./target-facts.ts";

const { ratings } = defineProps<{
  pickable?: boolean;
  /** Show the solver's figure for each, once `ratings` has it. */
  rated?: boolean;
  ratings?: readonly RatedTarget[];
}>();
const chosen = defineModel<TargetId | null>({ default: null });
const { position } = useTable();

const targets = computed(() => targetsOnOffer(position.value).map((id) => targetFacts(position.value, id, ratings)));
</script>

<template>
  <div
    class="shortlist"
    :role="pickable ? 'radiogroup' : 'list'"
    data-part="shortlist"
    :aria-label="t('target.shortlist')"
  >
    <component
      :is="pickable ? 'label' : 'div'"
      v-for="({ id, rows, fires, chance }, index) in targets"
      :key="id"
      class="target"
      :class="{ chosen: id === chosen }"
      :role="pickable ? undefined : 'listitem'"
    >
      <input
        v-if="pickable"
        v-model="chosen"
        type="radio"
        name="target"
        :value="id"
        :data-focus="index === 0 || undefined"
      />
      <TargetCard :id />
      <span v-if="id === chosen" class="pill go" aria-hidden="true"><AppIcon name="check" />{{ t("selected") }}</span>
      <span class="spoken">{{ t("target.toHit") }}</span>
      <NeedsRows :rows />
      <span class="fact"
        ><span>{{ t("target.firesOn") }}</span> <b>{{ fires.map(needsText).join(" ") }}</b></span
      >
      <span v-if="rated" class="fact"
        ><span>{{ chanceLabel(position) }}</span> <b>{{ chance === undefined ? "…" : percent(chance) }}</b></span
      >
    </component>
  </div>
</template>

<style scoped>
.shortlist {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 14px clamp(6px, 1vw, 16px);
}
.target {
  --card-shape: auto;
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 4px;
  border-radius: 12px;
}
.card {
  height: clamp(170px, min(100vh - 610px, 21vw), var(--tallest-card, 300px));
}
label {
  cursor: pointer;
}
label:hover {
  --card-ring: 0 0 0 2px var(--text);
}
.target.chosen {
  --card-ring: var(--chosen);
}
label:has(:focus-visible) {
  outline: 3px solid var(--crit);
  outline-offset: 5px;
}
/* It lies clear of the card, which can then be held to enlarge it. */
input {
  position: absolute;
  z-index: 1;
  bottom: 0;
  width: 100%;
  height: 44px;
  outline: none;
  cursor: inherit;
  appearance: none;
  scroll-margin-top: 240px;
}
.pill {
  position: absolute;
  top: -12px;
  left: 50%;
  translate: -50%;
}
.rows {
  overflow: hidden;
  margin-top: 4px;
  border-radius: 7px;
}
.fact {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  padding-inline: 5px;
  color: var(--muted);
  font-size: 13px;
}
.fact b {
  color: var(--text);
  font: 700 19px/1 var(--display);
}
@media (width < 900px) {
  .card {
    height: 142px;
  }
  .fact {
    padding-inline: 2px;
    font-size: 12px;
  }
  .fact b {
    font-size: 15px;
  }
}
@media (width < 700px) {
  .shortlist {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    row-gap: 8px;
  }
}
</style>
