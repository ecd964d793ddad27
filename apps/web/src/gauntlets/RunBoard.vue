<script setup lang="ts">
import { RUNS_PER_PAGE, type GauntletAnswer } from "@hvt/protocol";
import { t } from "@hvt/text/words/gauntlets";
import { computed } from "vue";
import RichText from "../ui/RichText.ts";
import BoardRow from "./BoardRow.vue";

const { gauntlet } = defineProps<{ gauntlet: GauntletAnswer; faceUp: boolean }>();
const from = defineModel<number>("from", { required: true });

const ownPage = computed(() => {
  const place = gauntlet.yours?.place;
  return place ? Math.floor((place - 1) / RUNS_PER_PAGE) * RUNS_PER_PAGE : from.value;
});
</script>

<template>
  <section class="stack" aria-labelledby="board">
    <h2 id="board" class="heading" aria-live="polite">
      {{ t("board.title") }} · {{ t("runs", { count: gauntlet.count }) }}
    </h2>
    <p v-if="gauntlet.count === 0" class="muted">
      {{ gauntlet.now < gauntlet.closesAt ? t("board.nobodyYet") : t("board.nobody") }}
    </p>
    <p v-else class="muted">
      <RichText :parts="t.rich('board.order')"
        ><template #link="{ text }"
          ><RouterLink to="/rules#accuracy">{{ text }}</RouterLink></template
        ></RichText
      >
      {{ gauntlet.cards ? "" : t("board.finishFirst") }}
    </p>
    <ol class="stack runs">
      <BoardRow
        v-for="run in gauntlet.runs"
        :key="run.id ?? run.place"
        :run
        :cards="faceUp ? gauntlet.cards : null"
        :own="run.place === gauntlet.yours?.place"
      />
    </ol>
    <nav v-if="from > 0 || gauntlet.next" class="row" :aria-label="t('board.pages')">
      <button class="btn small" :disabled="from === 0" @click="from -= RUNS_PER_PAGE">{{ t("board.higher") }}</button>
      <button class="btn small" :disabled="!gauntlet.next" @click="from = gauntlet.next ?? from">
        {{ t("board.lower") }}
      </button>
      <button v-if="ownPage !== from" class="btn small" @click="from = ownPage">{{ t("board.own") }}</button>
    </nav>
  </section>
</template>

<style scoped>
.runs {
  gap: 6px;
}
nav {
  flex-wrap: wrap;
}
</style>
