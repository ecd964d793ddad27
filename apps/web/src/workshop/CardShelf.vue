<script setup lang="ts">
import { DECK_LIMITS, entriesOf, type CardList } from "@hvt/rules";
import { LIST_NAMES } from "@hvt/text";
import { t } from "@hvt/text/words/workshop";
import { computed } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import { useDeck } from "../ui/deck.ts";
import { router } from "../ui/router.ts";
import { useBench } from "./bench.ts";
import { newCard, withCard } from "./edits.ts";
import LiveCard from "./LiveCard.vue";
import { pathTo } from "./places.ts";

const { list } = defineProps<{ list: CardList }>();
const bench = useBench();

const deck = useDeck();
const shown = computed(() => entriesOf(deck.value));

const marks = computed(
  () =>
    new Map(
      bench.differences.flatMap((each) =>
        each.kind === "added" || each.kind === "changed" ? [[each.id, t(`mark.${each.kind}`)]] : [],
      ),
    ),
);

function add(): void {
  const card = newCard(bench.whole, list);
  if (bench.change(withCard(bench.whole, list, card))) void router.push(pathTo(list, card.id));
}
</script>

<template>
  <ul :aria-label="LIST_NAMES[list]">
    <li>
      <button class="add" :disabled="bench.whole[list].length >= DECK_LIMITS.cards[list]" @click="add">
        <AppIcon name="plus" />
        <span class="heading">{{ t(`add.${list}`) }}</span>
        <span class="muted">{{
          t("shelf.count", { count: bench.whole[list].length, most: DECK_LIMITS.cards[list] })
        }}</span>
      </button>
    </li>
    <li v-for="{ id, name } in shown[list]" :key="id">
      <RouterLink :to="pathTo(list, id)" :title="name">
        <LiveCard :id :list />
        <span v-if="marks.get(id)" class="pill">{{ marks.get(id) }}</span>
      </RouterLink>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(148px, 1fr));
  gap: 16px 14px;
}
a {
  position: relative;
  display: block;
  border-radius: 12px;
  text-decoration: none;
  transition: translate 120ms var(--ease);
}
a:hover {
  translate: 0 -4px;
}
.pill {
  position: absolute;
  top: -10px;
  right: -4px;
  background: var(--decision);
  box-shadow: 0 0 0 3px var(--table);
  color: var(--ink);
}
.add {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 8px;
  width: 100%;
  height: 100%;
  padding: 12px;
  border: 2px dashed var(--control-line);
  border-radius: 12px;
}
.add:enabled:hover {
  border-color: var(--operators);
  background: var(--panel);
}
.add:disabled {
  color: var(--muted);
  cursor: default;
}
.add .heading {
  overflow-wrap: anywhere;
}
.add svg {
  font-size: 40px;
}
</style>
