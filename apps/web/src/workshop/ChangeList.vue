<script setup lang="ts">
import type { DeckDifference } from "@hvt/rules";
import { differenceText } from "@hvt/text";
import { t } from "@hvt/text/words/workshop";
import { computed } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import { useDeck } from "../ui/deck.ts";
import { useBench } from "./bench.ts";
import { without } from "./edits.ts";
import { pathTo } from "./places.ts";

const bench = useBench();
const deck = useDeck();

function linkTo(difference: DeckDifference): string {
  if (difference.kind === "level") return "/workshop/difficulty";
  return pathTo(difference.list, difference.kind === "removed" ? undefined : difference.id);
}

const lines = computed(() =>
  bench.differences.map((difference) => ({ difference, ...differenceText(deck.value, difference) })),
);
</script>

<template>
  <section class="panel stack" aria-labelledby="differs">
    <h2 id="differs" class="heading">{{ t("differs") }}</h2>
    <p v-if="lines.length === 0" class="muted">{{ t("differs.none") }}</p>
    <ul v-else>
      <li v-for="({ difference, subject, details }, index) in lines" :key="index" class="row">
        <RouterLink :to="linkTo(difference)">
          <b
            ><bdi>{{ subject }}</bdi></b
          >
          <span class="muted">{{ details.join("; ") }}</span>
        </RouterLink>
        <button
          class="icon-btn"
          :aria-label="t('differs.takeBackOne', { subject })"
          :title="t('differs.takeBack')"
          @click="bench.change(without(bench.whole, difference))"
        >
          <AppIcon name="rotate-ccw" />
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
section {
  gap: 8px;
  padding: 14px 16px;
}
li {
  border-top: 1px solid var(--panel-line);
}
a {
  display: grid;
  flex: 1;
  min-width: 0;
  padding-block: 6px;
  color: inherit;
  text-decoration: none;
  overflow-wrap: anywhere;
}
a:hover b {
  text-decoration: underline;
}
.icon-btn {
  margin-right: -10px;
  font-size: 17px;
}
</style>
