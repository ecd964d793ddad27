<script setup lang="ts">
import { attackRoll, callsign, enlist, type OperatorId, type TargetId } from "@hvt/rules";
import { t } from "@hvt/text/words/reference";
import { computed, ref } from "vue";
import { archetypeName, plainName } from "../cards/card-text.ts";
import TargetCard from "../cards/TargetCard.vue";
import DieStrip from "../rolls/DieStrip.vue";
import { attackReason } from "../rolls/roll-text.ts";
import { useDeck } from "../ui/deck.ts";

const { operators, firstTarget } = defineProps<{
  operators: readonly OperatorId[];
  firstTarget: TargetId;
  hp?: number;
}>();
const deck = useDeck();
const target = ref(firstTarget);
const rolls = computed(() => {
  const team = operators.map((id) => enlist(deck.value, id));
  return team.map((member) => attackRoll(deck.value, member, team, target.value));
});
const nameOf = (id: OperatorId) =>
  t("example.operator", { name: callsign(deck.value, id), archetype: archetypeName(deck.value, id) });
</script>

<template>
  <figure class="panel">
    <figcaption class="caption">{{ t("example.attack") }}</figcaption>
    <TargetCard :id="target" :full="hp" />
    <div class="stack">
      <select v-model="target" class="field" :aria-label="t('kind.target')">
        <option v-for="id in deck.targets.ids" :key="id" :value="id">{{ plainName(deck.targets.get(id).name) }}</option>
      </select>
      <div v-for="roll in rolls" :key="roll.operator" class="labelled">
        <p>
          <b>{{ t("rule.term", { term: nameOf(roll.operator) }) }}</b>
          <span class="muted">{{ attackReason(deck, roll, target) }}</span>
        </p>
        <DieStrip :faces="roll.faces" />
      </div>
    </div>
  </figure>
</template>

<style scoped>
figure {
  --card-width: 190px;
  --tile: 38px;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 12px 20px;
  padding: 14px;
  font-size: 14px;
  line-height: 1.3;
}
figcaption {
  width: 100%;
}
b {
  margin-right: 0.3em;
}
.stack {
  flex: 1 1 270px;
  gap: 8px;
}
</style>
