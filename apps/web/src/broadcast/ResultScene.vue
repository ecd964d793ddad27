<script setup lang="ts">
import type { SeriesPlace } from "@hvt/protocol";
import { isCalledOff, levelOf, standingOf } from "@hvt/rules";
import { endingText, missionText, withFullStop } from "@hvt/text";
import { t } from "@hvt/text/words/broadcast";
import { computed } from "vue";
import TargetCard from "../cards/TargetCard.vue";
import { verdictOf } from "../session/verdict.ts";
import GauntletSlot from "../table/gauntlet/GauntletSlot.vue";
import { useSeriesOutcome } from "../table/series/outcome.ts";
import { useTable } from "../table/state/table.ts";

defineProps<{ series: SeriesPlace | null }>();
const table = useTable();
const { position, names, props, record } = table;
const { outcome, isBetweenLegs } = useSeriesOutcome(table);

const sentences = computed(() => {
  const { phase } = position.value;
  if (phase.kind !== "over" || isCalledOff(record.value)) return [];
  const toBeat = isBetweenLegs.value && t("toBeat", { mission: missionText(standingOf(position.value)) });
  return [
    withFullStop(endingText(position.value, phase.winner, phase.ending, names.value)),
    toBeat || outcome.value?.verdict,
  ];
});
</script>

<template>
  <section class="moves" :aria-label="t('result')">
    <div class="words">
      <h2 class="stencil">{{ verdictOf(props.match, series) }}</h2>
      <p v-for="sentence in sentences" :key="sentence">{{ sentence }}</p>
    </div>
    <ol :aria-label="t('gauntlet')">
      <li v-for="(_, index) in position.gauntlet" :key="index"><GauntletSlot :index /></li>
    </ol>
    <TargetCard
      v-if="position.target"
      :id="position.target"
      class="target wide-only"
      :hp="position.hp"
      :full="levelOf(position).hp"
    />
  </section>
</template>

<style scoped>
section {
  display: flex;
  align-items: center;
  gap: 28px;
  padding: 12px var(--edge);
  animation: fade-in 500ms;
}
.words {
  display: grid;
  flex: 1;
  gap: 8px;
  font-size: 22px;
  overflow-wrap: anywhere;
}
h2 {
  margin-bottom: 6px;
  color: var(--brass);
  font-size: 66px;
}
ol {
  display: flex;
  gap: 12px;
}
li {
  width: 124px;
}
section > .target {
  width: min(200px, 100cqh / 1.4);
}
@media (width < 900px) {
  section {
    display: grid;
    gap: 10px;
  }
  h2 {
    font-size: 34px;
  }
  li {
    flex: 1;
    width: auto;
  }
}
</style>
