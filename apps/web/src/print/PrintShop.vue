<script setup lang="ts">
import { sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/print";
import { computed, reactive } from "vue";
import { loadEmblems } from "../art/emblems.ts";
import { useDeck } from "../ui/deck.ts";
import SegmentedChoice from "../ui/SegmentedChoice.vue";
import { usePrintChoices } from "./choices.ts";
import PrintSheets from "./PrintSheets.vue";
import { CARD, cardsOf, KINDS, PAPERS, sidesOf, unlikeStandard, type Paper } from "./sheets.ts";

const papers = computed(() => (Object.keys(PAPERS) as Paper[]).map((id) => [id, t(`paper.${id}`)] as const));
const styles = computed(
  () =>
    [
      [false, t("style.colour")],
      [true, t("style.lowInk")],
    ] as const,
);

const deck = useDeck();
const { paper, lowInk, backs, onlyChanged, kinds } = usePrintChoices();
const all = computed(() => cardsOf(deck.value));
const offered = computed(() => (onlyChanged.value && deck.value.file ? unlikeStandard(all.value) : all.value));
const cards = computed(() => offered.value.filter(({ face }) => kinds.value.includes(face.kind)));
const sides = computed(() => sidesOf(cards.value, backs.value));
const needsNote = reactive(new Map<string, boolean>());
const notes = computed(() => cards.value.filter(({ serial }) => needsNote.get(serial)));

async function print() {
  await Promise.all([loadEmblems(), document.fonts.ready]);
  window.print();
}
</script>

<template>
  <div class="shop">
    <div class="panel stack">
      <slot />
      <SegmentedChoice v-model="paper" :label="t('paper')" :choices="papers" />
      <SegmentedChoice v-model="lowInk" :label="t('style')" :choices="styles" />
      <fieldset>
        <legend class="caption">{{ t("cards") }}</legend>
        <div class="kinds">
          <label v-for="(_, kind) in KINDS" :key="kind" class="check">
            <input v-model="kinds" type="checkbox" :value="kind" />{{ t(`kinds.${kind}`) }}
            <span class="muted">{{ offered.filter(({ face }) => face.kind === kind).length }}</span>
          </label>
        </div>
        <label v-if="deck.file" class="check">
          <input v-model="onlyChanged" type="checkbox" />{{ t("onlyChanged") }}
        </label>
        <label class="check"><input v-model="backs" type="checkbox" />{{ t("backs") }}</label>
      </fieldset>
      <button class="btn go" :disabled="cards.length === 0" @click="print">{{ t("print") }}</button>
      <div class="stack" role="status">
        <p v-if="cards.length === 0">{{ t("nothing") }}</p>
        <p v-else>{{ t("counts", { cards: cards.length, sheets: sides.at(-1)?.sheet ?? 0 }) }}</p>
        <p v-if="notes.length > 0">
          {{ t("shortened") }}
        </p>
      </div>
      <p class="muted">
        {{ sentencesText([t("advice.size", CARD), backs && t("advice.backs"), t("advice.play")]) }}
      </p>
    </div>
    <PrintSheets :sides :notes :paper :low-ink @fitted="(serial, needs) => needsNote.set(serial, needs)" />
  </div>
</template>

<style scoped>
.shop {
  display: grid;
  grid-template-columns: 380px minmax(0, 1fr);
  align-items: start;
  gap: 20px;
}
.panel {
  padding: 16px;
}
.kinds {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
}
@media (width < 900px) {
  .shop {
    grid-template-columns: minmax(0, 1fr);
  }
}
@media (width >= 900px) and (height >= 800px) {
  .panel {
    position: sticky;
    top: 12px;
  }
}
</style>
