<script setup lang="ts">
import type { GauntletAnswer } from "@hvt/protocol";
import { shownName, timeLeftText } from "@hvt/text";
import { t } from "@hvt/text/words/gauntlets";
import { computed, ref } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import DeckNote from "../ui/DeckNote.vue";
import HandleMark from "../ui/HandleMark.vue";
import RichText from "../ui/RichText.ts";
import RulesInForce from "../ui/RulesInForce.vue";
import { useDays } from "./days.ts";
import GauntletActions from "./GauntletActions.vue";
import GauntletCards from "./GauntletCards.vue";
import PastDays from "./PastDays.vue";
import RunBoard from "./RunBoard.vue";
import ShareResult from "./ShareResult.vue";
import { dayText, streakText } from "./wording.ts";

const { gauntlet } = defineProps<{ gauntlet: GauntletAnswer }>();
const from = defineModel<number>("from", { required: true });
const days = gauntlet.date ? useDays() : null;
const isOpen = computed(() => gauntlet.now < gauntlet.closesAt);
const left = computed(() => timeLeftText(gauntlet.closesAt - gauntlet.now));

const peeks = ref(false);
/** Once it has closed its cards are open, but they stay face down for someone who may yet want to play it. */
const faceUp = computed(() => {
  const { own, yours, date, cards } = gauntlet;
  const mayPlay = !own && (yours ? !yours.result : date !== null);
  return cards !== null && (peeks.value || !mayPlay);
});
</script>

<template>
  <div class="sheet">
    <header class="stack">
      <h1 class="page-title">
        <template v-if="gauntlet.date"
          >{{ t("daily") }} · <span class="day">{{ dayText(gauntlet.date) }}</span></template
        >
        <template v-else-if="gauntlet.own">{{ t("yours") }}</template>
        <template v-else
          ><RichText :parts="t.rich('hasSet', { builder: shownName(gauntlet.builder ?? '') })"
            ><template #who="{ text }"
              ><HandleMark v-if="gauntlet.builderHandle" :handle="gauntlet.builderHandle" /><bdi
                v-else
                translate="no"
                >{{ text }}</bdi
              ></template
            ></RichText
          ></template
        >
      </h1>
      <p class="row">
        <span v-if="!isOpen" class="pill"><AppIcon name="lock" />{{ t("closed") }}</span>
        <span v-else class="pill"
          ><AppIcon name="timer" />{{ t(gauntlet.date ? "nextMission" : "openFor", { time: left }) }}</span
        >
        <span v-if="days?.value?.streak" class="pill"><AppIcon name="zap" />{{ streakText(days.value.streak) }}</span>
      </p>
      <DeckNote v-if="!gauntlet.own && !gauntlet.yours" brief />
    </header>
    <div class="panel stack actions">
      <GauntletActions :gauntlet>
        <template #share="{ result }">
          <ShareResult
            v-if="gauntlet.date"
            :date="gauntlet.date"
            :result
            :streak="isOpen ? days?.value?.streak : 0"
            shown
          />
        </template>
      </GauntletActions>
      <button v-if="gauntlet.cards && !faceUp && !gauntlet.yours" class="btn small" @click="peeks = true">
        <AppIcon name="eye" />{{ t("showCards") }}
      </button>
    </div>
    <GauntletCards class="cards" :gauntlet :face-up />
    <RulesInForce
      class="rules"
      :settings="{ mode: 'duel', difficulty: gauntlet.difficulty, options: gauntlet.options }"
    />
    <RunBoard v-model:from="from" class="wide" :gauntlet :face-up />
    <PastDays v-if="days?.value" class="wide" :days="days.value.days.slice(1)" />
  </div>
</template>

<style scoped>
.sheet {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 20px 24px;
}
header {
  gap: 8px;
}
header .row {
  flex-wrap: wrap;
}
.day {
  white-space: nowrap;
}
.actions {
  padding: 16px 16px 20px;
}
@media (width >= 900px) {
  .sheet {
    grid-template: auto auto 1fr / minmax(0, 1fr) 360px;
  }
  header,
  .wide {
    grid-column: 1 / -1;
  }
  .cards {
    grid-area: 2 / 1 / 4;
  }
  .actions {
    grid-area: 2 / 2;
  }
  .rules {
    grid-area: 3 / 2;
    align-self: start;
  }
}
</style>
