<script setup lang="ts">
import { deployRoll, needsText, rosterOf, type ChallengeId, type Die, type OperatorId, type Options } from "@hvt/rules";
import { HEALTH_NAMES } from "@hvt/text";
import { t } from "@hvt/text/words/reference";
import { computed, ref } from "vue";
import { archetypeName, TAG_NAMES } from "../cards/card-text.ts";
import ChallengeCard from "../cards/ChallengeCard.vue";
import OperatorCard from "../cards/OperatorCard.vue";
import DeploySum from "../rolls/DeploySum.vue";
import DieStrip from "../rolls/DieStrip.vue";
import { useDeck } from "../ui/deck.ts";

const { options, firstOperator, firstChallenge } = defineProps<{
  options: Options;
  firstOperator: OperatorId;
  firstChallenge: ChallengeId;
}>();
const deck = useDeck();
const operator = ref(firstOperator);
const challenge = ref(firstChallenge);
const variable = ref<Die>(1);
const wounded = ref(false);

const roll = computed(() =>
  deployRoll(
    deck.value,
    options,
    { id: operator.value, health: wounded.value ? "wounded" : "active" },
    challenge.value,
    variable.value,
  ),
);
</script>

<template>
  <figure class="panel">
    <figcaption class="caption">{{ t("example.roll") }}</figcaption>
    <div class="cards"><OperatorCard :id="operator" /><ChallengeCard :id="challenge" ratings /></div>
    <div class="stack">
      <select v-model="operator" class="field" :aria-label="t('kind.operator')">
        <option v-for="id in rosterOf(deck, options)" :key="id" :value="id">
          {{ t("example.operator", { name: deck.operators.get(id).callsign, archetype: archetypeName(deck, id) }) }}
        </option>
      </select>
      <select v-model="challenge" class="field" :aria-label="t('kind.challenge')">
        <option v-for="id in deck.challenges.ids" :key="id" :value="id">{{ deck.challenges.get(id).name }}</option>
      </select>
      <select v-model="variable" class="field" :aria-label="t('example.variable')">
        <option
          v-for="({ name, threshold, tag }, die) in deck.challenges.get(challenge).variables"
          :key="die"
          :value="Number(die)"
        >
          {{
            tag && options.criticals === "marked"
              ? t("example.marked", { name, needs: needsText(threshold), tag: TAG_NAMES[tag] })
              : t("example.plain", { name, needs: needsText(threshold) })
          }}
        </option>
      </select>
      <label class="check"><input v-model="wounded" type="checkbox" />{{ HEALTH_NAMES.wounded }}</label>
      <div class="row">
        <DeploySum :roll :initiative="deck.challenges.get(challenge).initiative" :preview="false" /><b
          class="heading"
          role="status"
          >{{ t("example.needs", { needs: needsText(roll.needs) }) }}</b
        >
      </div>
      <DieStrip :faces="roll.faces" />
    </div>
  </figure>
</template>

<style scoped>
figure {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 12px 20px;
  padding: 14px;
  font-size: 14px;
  line-height: 1.3;
}
figcaption {
  width: 100%;
}
.cards {
  --card-width: min(180px, 36vw);
  display: flex;
  flex: auto;
  justify-content: center;
  gap: 12px;
}
.stack {
  flex: 100 1 270px;
  gap: 6px;
}
.row {
  justify-content: space-between;
}
</style>
