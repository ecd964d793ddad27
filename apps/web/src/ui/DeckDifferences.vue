<script setup lang="ts">
import { deckDifferences, type DeckDifference } from "@hvt/rules";
import { differenceLines, differencesSummary, namesText, unworded } from "@hvt/text";
import { t } from "@hvt/text/words/options";
import { computed } from "vue";
import { useDeck } from "./deck.ts";
import RichText from "./RichText.ts";

/** A longer list starts folded. */
const SHOWN_AT_ONCE = 8;

const { folded } = defineProps<{ folded?: boolean }>();
const deck = useDeck();

const isLostOperator = (each: DeckDifference) => each.kind === "removed" && each.list === "operators";
const differences = computed(() => deckDifferences(unworded(deck.value)));
/** Once most operators are gone, those who are left say more. */
const pool = computed(() => {
  const { operators } = deck.value;
  const isPool = differences.value.filter(isLostOperator).length >= operators.ids.length;
  return isPool ? operators.ids.map((id) => operators.get(id).callsign) : null;
});
const listed = computed(() => differences.value.filter((each) => !(pool.value && isLostOperator(each))));
const lines = computed(() => differenceLines(deck.value, listed.value));
</script>

<template>
  <p v-if="pool">
    <RichText :parts="t.rich('deck.pool', { count: pool.length, names: namesText(pool) })" />
  </p>
  <details v-if="lines.length > 0" :open="!folded && lines.length <= SHOWN_AT_ONCE">
    <summary>{{ t("deck.differs", { summary: differencesSummary(listed) }) }}</summary>
    <ul :aria-label="t('deck.differences')">
      <li v-for="({ subject, details }, index) in lines" :key="index">
        <b
          ><bdi>{{ subject }}</bdi></b
        >
        <span class="muted">{{ details.join("; ") }}</span>
      </li>
    </ul>
  </details>
  <p v-else-if="!pool" class="muted">{{ t("deck.same") }}</p>
</template>

<style scoped>
summary {
  padding: 6px 0;
  font-weight: 700;
  cursor: pointer;
}
li {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: 12px;
  padding: 5px 0;
  border-top: 1px solid var(--panel-line);
  font-size: 14px;
  overflow-wrap: anywhere;
}
</style>
