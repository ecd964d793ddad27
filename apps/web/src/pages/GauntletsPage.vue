<script setup lang="ts">
import { GAUNTLET_DAYS } from "@hvt/protocol";
import { PRESETS, type Difficulty, type Options } from "@hvt/rules";
import { t } from "@hvt/text/words/gauntlets";
import { ref, shallowRef } from "vue";
import OwnGauntlets from "../gauntlets/OwnGauntlets.vue";
import { setGauntlet } from "../gauntlets/start.ts";
import { useContestDeck } from "../home/contest-deck.ts";
import DeckChoice from "../home/DeckChoice.vue";
import RuleOptions from "../home/RuleOptions.vue";
import SideAndDifficulty from "../home/SideAndDifficulty.vue";
import NameField from "../ui/NameField.vue";
import SitePage from "../ui/SitePage.vue";
import { useTask } from "../ui/task.ts";

const task = useTask();
const difficulty = ref<Difficulty>("medium");
const options = shallowRef<Options>(PRESETS.versus);
const deck = useContestDeck(difficulty, options);
const deal = () =>
  task.run(async () =>
    setGauntlet({ difficulty: difficulty.value, options: options.value, deck: await deck.publish() }),
  );
</script>

<template>
  <SitePage :title="t('set')" :width="640">
    <div class="stack page">
      <h1 class="page-title">{{ t("set") }}</h1>
      <form class="panel stack" @submit.prevent="deal">
        <p>
          {{ t("set.text", { days: GAUNTLET_DAYS }) }}
        </p>
        <NameField />
        <SideAndDifficulty v-model:difficulty="difficulty" mode="duel" />
        <DeckChoice v-model="deck.conditions" :linked="deck.linked" />
        <RuleOptions v-model="options" mode="duel" :difficulty :clock="null" :series="false" />
        <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
        <button class="btn go" :disabled="task.busy || !deck.isReady">{{ t("set.deal") }}</button>
      </form>
      <OwnGauntlets />
    </div>
  </SitePage>
</template>

<style scoped>
.page {
  gap: 20px;
}
form {
  padding: 16px 16px 20px;
}
</style>
