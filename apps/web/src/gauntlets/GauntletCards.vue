<script setup lang="ts">
import type { GauntletAnswer } from "@hvt/protocol";
import { GAUNTLET_LENGTH } from "@hvt/rules";
import { t } from "@hvt/text/words/gauntlets";
import { provide, ref } from "vue";
import CardBack from "../cards/CardBack.vue";
import CardZoom from "../cards/CardZoom.vue";
import ChallengeCard from "../cards/ChallengeCard.vue";
import OperatorCard from "../cards/OperatorCard.vue";
import ScenarioChanges from "../cards/ScenarioChanges.vue";
import TargetCard from "../cards/TargetCard.vue";
import { ZOOMED, type AnyCard } from "../cards/zoom.ts";
import { useDeck } from "../ui/deck.ts";

defineProps<{ gauntlet: GauntletAnswer; faceUp: boolean }>();
const deck = useDeck();
const zoomed = ref<AnyCard | null>(null);
provide(ZOOMED, zoomed);
</script>

<template>
  <section class="cards" :aria-label="t('cards')">
    <div class="gauntlet">
      <h2 class="caption">{{ t("cards.gauntlet") }}</h2>
      <ol v-if="faceUp && gauntlet.cards">
        <li v-for="id in gauntlet.cards" :key="id"><ChallengeCard :id /></li>
      </ol>
      <ol v-else>
        <li v-for="slot in GAUNTLET_LENGTH" :key="slot"><CardBack /></li>
      </ol>
      <p v-if="deck.conditions" class="conditions">
        <b class="caption">{{ deck.scenarios.get(deck.conditions.scenario).name }}</b>
        <ScenarioChanges :id="deck.conditions.scenario" />
      </p>
    </div>
    <div :style="{ flex: gauntlet.team.length }">
      <h2 class="caption">{{ t("cards.team") }}</h2>
      <ul>
        <li v-for="id in gauntlet.team" :key="id"><OperatorCard :id /></li>
      </ul>
    </div>
    <div v-if="gauntlet.target" class="target">
      <h2 class="caption">{{ t("cards.target") }}</h2>
      <TargetCard :id="gauntlet.target" :full="deck.difficulties[gauntlet.difficulty].hp" />
    </div>
    <CardZoom v-if="zoomed" :card="zoomed" :tags="gauntlet.options.criticals === 'marked'" @close="zoomed = null" />
  </section>
</template>

<style scoped>
.cards {
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  gap: 16px;
}
.cards > div {
  min-width: 0;
}
.gauntlet {
  flex: 100%;
}
.conditions {
  margin-top: 10px;
  overflow-wrap: anywhere;
}
.cards > .target {
  flex: 1.1;
  min-width: 96px;
  max-width: 204px;
}
h2 {
  margin-bottom: 8px;
}
ol,
ul {
  display: flex;
  gap: clamp(4px, 1vw, 12px);
}
li {
  flex: 1;
  min-width: 0;
  max-width: 190px;
}
</style>
