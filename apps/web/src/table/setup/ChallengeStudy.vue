<script setup lang="ts">
import { callsign, deployRoll, hardestVariable } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import ChallengeCard from "../../cards/ChallengeCard.vue";
import { useDeck } from "../../ui/deck.ts";
import NeedsChip from "../parts/NeedsChip.vue";
import OperatorBadge from "../parts/OperatorBadge.vue";
import { useTable } from "../state/table.ts";

const deck = useDeck();
const { position } = useTable();

/** The whole deck, so the list says nothing of the hand. */
const challenges = computed(() => {
  const { team, options } = position.value;
  return deck.value.challenges.ids
    .map((id) => {
      const rolls = team.map((member) => deployRoll(deck.value, options, member, id, hardestVariable(deck.value, id)));
      const needs = rolls.map((roll) => roll.needs);
      return { id, rolls, best: Math.min(...needs), total: needs.reduce((sum, each) => sum + each, 0) };
    })
    .sort((a, b) => b.best - a.best || b.total - a.total);
});
</script>

<template>
  <section v-if="position.team.length" :aria-label="t('study.title')">
    <header>
      <h2 class="heading">{{ t("study.title") }}</h2>
      <p class="muted">
        {{ t("study.all", { count: challenges.length }) }}
      </p>
    </header>
    <ul :class="{ roomy: position.team.length <= 3 }" :style="{ '--team': position.team.length }">
      <li v-for="{ id, rolls } in challenges" :key="id" class="panel">
        <ChallengeCard :id aria-hidden="true" />
        <b class="heading">{{ deck.challenges.get(id).name }}</b>
        <span v-for="{ operator, needs } in rolls" :key="operator" class="needs" :title="callsign(deck, operator)">
          <OperatorBadge :id="operator" />
          <span class="spoken">{{ t("operatorNeeds", { operator: callsign(deck, operator) }) }}</span>
          <NeedsChip :needs />
        </span>
      </li>
    </ul>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-rows: auto 1fr;
  gap: 8px;
}
header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 2px 12px;
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, max(170px + var(--team) * 32px, 30%)), 1fr));
  gap: 5px 8px;
}
li {
  --card-width: clamp(26px, 3.2vh, 40px);
  --badge: 16px;
  position: relative;
  display: flex;
  align-items: center;
  gap: 5px;
  padding: 2px 8px 2px 4px;
  border-radius: 9px;
}
li .heading {
  flex: 1;
  min-width: 0;
  margin-left: 4px;
  font-size: clamp(15px, 1.05vw, 20px);
}
.needs {
  display: grid;
  justify-items: center;
  gap: 3px;
}
@media (width >= 1400px) {
  .roomy .needs {
    display: flex;
    align-items: center;
    margin-left: 2px;
  }
}
</style>
