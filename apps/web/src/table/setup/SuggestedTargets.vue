<script setup lang="ts">
import type { TargetId } from "@hvt/rules";
import type { RatedTarget } from "@hvt/solver";
import { t } from "@hvt/text/words/table";
import TargetCard from "../../cards/TargetCard.vue";
import SolverStatus from "../../solver/SolverStatus.vue";
import { useDeck } from "../../ui/deck.ts";
import { percent } from "../../ui/wording.ts";
import { useTable } from "../state/table.ts";
import { chanceLabel } from "./target-facts.ts";

defineProps<{ rated: readonly RatedTarget[] | undefined }>();
const chosen = defineModel<TargetId | null>({ required: true });
const deck = useDeck();
const { position } = useTable();
const SUGGESTIONS = 3;
</script>

<template>
  <section data-part="suggestions" :aria-label="t('target.suggested')">
    <p class="caption">{{ t("target.toughest") }}</p>
    <template v-if="rated">
      <button
        v-for="{ card, blind } in rated.slice(0, SUGGESTIONS)"
        :key="card"
        class="panel"
        :aria-pressed="card === chosen"
        @click="chosen = card"
      >
        <TargetCard :id="card" aria-hidden="true" />
        <span class="words">
          <b class="heading clipped">{{ deck.targets.get(card).surname }}</b>
          <span class="muted">{{ chanceLabel(position) }} {{ percent(blind) }}</span>
        </span>
      </button>
    </template>
    <p v-else class="muted">
      <SolverStatus>{{ t("target.working") }}</SolverStatus>
    </p>
  </section>
</template>

<style scoped>
section {
  --card-width: 28px;
  display: grid;
  grid-template: auto 50px / repeat(3, minmax(0, 1fr));
  align-items: center;
  gap: 4px 6px;
  container-type: inline-size;
  font-size: 12px;
}
p {
  grid-column: 1 / -1;
}
button {
  display: flex;
  align-items: center;
  gap: 8px;
  height: 100%;
  padding: 0 7px;
  text-align: start;
}
[aria-pressed="true"] {
  border-color: var(--act);
  background: #1e2318;
  box-shadow: inset 0 0 0 1px var(--act);
}
.words {
  display: grid;
}
.heading {
  font-size: 17px;
}
@container (width < 440px) {
  .card {
    display: none;
  }
}
</style>
