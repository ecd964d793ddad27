<script setup lang="ts">
import { ARCHETYPE_NAMES, FACTION_NAMES } from "@hvt/text";
import { t } from "@hvt/text/words/reference";
import { computed, reactive, useTemplateRef, watch } from "vue";
import CardDetails from "../cards/CardDetails.vue";
import ChallengeCard from "../cards/ChallengeCard.vue";
import OperatorCard from "../cards/OperatorCard.vue";
import ScenarioCard from "../cards/ScenarioCard.vue";
import TargetCard from "../cards/TargetCard.vue";
import { useDeck } from "../ui/deck.ts";
import ModalDialog from "../ui/ModalDialog.vue";

import { filterEntries, findEntry, type Filter } from "./catalogue.ts";
import { matchUpsOf } from "./match-ups.ts";
import ScenarioDetails from "./ScenarioDetails.vue";

defineProps<{ tags?: boolean }>();
const deck = useDeck();

/** The id of the card that is open, or "". */
const openId = defineModel<string>({ default: "" });

const KINDS = ["operator", "target", "challenge", "scenario"] as const;
const filter = reactive<Filter>({ search: "", kind: "", archetype: "", faction: "" });
const entries = computed(() => filterEntries(deck.value, filter));
const open = computed(() => findEntry(deck.value, openId.value));

// A card opens at its picture, and not at its first link, which on a phone is a screen further down.
const top = useTemplateRef<HTMLElement>("top");
watch(openId, () => top.value?.focus(), { flush: "post" });

/** A click with a modifier key is left to the browser, to open the card's own address in a new tab. */
function show(id: string, event: MouseEvent): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  openId.value = id;
}
</script>

<template>
  <form class="filters" role="search" @submit.prevent>
    <label class="labelled search"
      ><span class="caption">{{ t("filter.search") }}</span
      ><input v-model="filter.search" class="field" type="search"
    /></label>
    <label class="labelled">
      <span class="caption">{{ t("filter.kind") }}</span>
      <select v-model="filter.kind" class="field">
        <option value="">{{ t("filter.all") }}</option>
        <option v-for="kind in KINDS" :key="kind" :value="kind">{{ t(`kinds.${kind}`) }}</option>
      </select>
    </label>
    <label class="labelled">
      <span class="caption">{{ t("filter.archetype") }}</span>
      <select v-model="filter.archetype" class="field">
        <option value="">{{ t("filter.all") }}</option>
        <option v-for="({ name }, id) in ARCHETYPE_NAMES" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <label class="labelled">
      <span class="caption">{{ t("filter.faction") }}</span>
      <select v-model="filter.faction" class="field">
        <option value="">{{ t("filter.all") }}</option>
        <option v-for="(name, id) in FACTION_NAMES" :key="id" :value="id">{{ id }} · {{ name }}</option>
      </select>
    </label>
  </form>
  <p class="muted" role="status">{{ t("cards.count", { count: entries.length }) }}</p>
  <ul class="cards" :aria-label="t('cards')">
    <li v-for="{ card, name } in entries" :key="card.id">
      <a :href="`/cards/${card.id}`" :title="name" @click="show(card.id, $event)">
        <OperatorCard v-if="card.kind === 'operator'" :id="card.id" />
        <TargetCard v-else-if="card.kind === 'target'" :id="card.id" />
        <ChallengeCard v-else-if="card.kind === 'challenge'" :id="card.id" ratings />
        <ScenarioCard v-else :id="card.id" />
      </a>
    </li>
  </ul>
  <ModalDialog v-if="open" :title="open.name" :width="760" @close="openId = ''">
    <span ref="top" class="spoken top" tabindex="-1" autofocus>{{ open.name }}</span>
    <ScenarioDetails v-if="open.card.kind === 'scenario'" :id="open.card.id" />
    <CardDetails v-else :card="open.card" :tags>
      <section v-for="{ title, cards } in matchUpsOf(deck, open.card)" :key="title" class="labelled">
        <h3 class="caption">{{ title }}</h3>
        <p class="links">
          <a v-for="{ id, name } in cards" :key="id" class="pill" :href="`/cards/${id}`" @click="show(id, $event)">{{
            name
          }}</a>
        </p>
      </section>
    </CardDetails>
  </ModalDialog>
</template>

<style scoped>
.filters {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 12px;
}
.filters label {
  flex: 1 1 96px;
  min-width: 0;
}
.filters .search {
  flex: 3 1 300px;
}
select.field {
  padding-inline: 8px 0;
  text-overflow: ellipsis;
}
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(152px, 1fr));
  gap: 14px;
}
.cards a {
  display: block;
  border-radius: 12px;
  text-decoration: none;
  transition: translate 120ms var(--ease);
}
.cards a:hover {
  translate: 0 -4px;
}
.top {
  top: 0;
}
.links {
  display: flex;
  flex-wrap: wrap;
  gap: 5px;
}
.links a {
  min-height: 28px;
  color: var(--text);
  text-decoration: none;
}
</style>
