<script setup lang="ts">
import { DECK_LIMITS, type AnyEntry, type CardList } from "@hvt/rules";
import { cardToEdit, cardToKeep, language, LIST_NAMES } from "@hvt/text";
import { t } from "@hvt/text/words/workshop";
import { computed } from "vue";
import VariableList from "../cards/VariableList.vue";
import AppIcon from "../ui/AppIcon.vue";
import { notify } from "../ui/notice.ts";
import { router } from "../ui/router.ts";
import { useBench } from "./bench.ts";
import { copyOf, standardCard, withCard, without, withoutCard } from "./edits.ts";
import ChallengeForm from "./forms/ChallengeForm.vue";
import EmblemPicker from "./forms/EmblemPicker.vue";
import OperatorForm from "./forms/OperatorForm.vue";
import ScenarioForm from "./forms/ScenarioForm.vue";
import TargetForm from "./forms/TargetForm.vue";
import TextField from "./forms/TextField.vue";
import LiveCard from "./LiveCard.vue";
import { pathTo } from "./places.ts";

const { list, card } = defineProps<{ list: CardList; card: AnyEntry }>();
const bench = useBench();

const FORMS: Record<CardList, unknown> = {
  operators: OperatorForm,
  hvts: TargetForm,
  challenges: ChallengeForm,
  scenarios: ScenarioForm,
};

const shown = computed(() => cardToEdit(list, card));
const difference = computed(() => bench.differences.find((each) => each.kind === "changed" && each.id === card.id));

function neighbour(step: number): string {
  const cards = bench.whole[list];
  return pathTo(list, cards.at((cards.findIndex(({ id }) => id === card.id) + step) % cards.length)?.id);
}

function set(fields: Partial<AnyEntry>): void {
  bench.change(withCard(bench.whole, list, cardToKeep(list, { ...shown.value, ...fields })));
}

function copy(): void {
  const twin = cardToKeep(list, copyOf(bench.whole, shown.value));
  if (!bench.change(withCard(bench.whole, list, twin))) return;
  notify(() => t("card.isCopy"));
  void router.replace(pathTo(list, twin.id));
}

function remove(): void {
  const { id } = card;
  const removed = [list, card] as const;
  const isNamed = bench.whole.scenarios.some(({ changes }) => changes?.some(({ challenge }) => challenge === id));
  if (!bench.change(withoutCard(bench.whole, list, id))) return;
  notify(() => t(isNamed ? "card.removedWithChanges" : "card.removed", { name: cardToEdit(...removed).name }));
  void router.replace(pathTo(list));
}
</script>

<template>
  <section class="editor panel" :aria-label="shown.name">
    <header class="row">
      <RouterLink class="back" :to="pathTo(list)"><AppIcon name="chevron-left" />{{ LIST_NAMES[list] }}</RouterLink>
      <h2 class="heading clamped">{{ shown.name }}</h2>
      <RouterLink
        class="icon-btn"
        replace
        :to="neighbour(-1)"
        :aria-label="t('card.previous')"
        :title="t('card.previous')"
      >
        <AppIcon name="chevron-left" />
      </RouterLink>
      <RouterLink class="icon-btn" replace :to="neighbour(1)" :aria-label="t('card.next')" :title="t('card.next')">
        <AppIcon name="chevron-right" />
      </RouterLink>
    </header>
    <div class="proof" data-testid="proof">
      <LiveCard :id="card.id" :list large />
      <VariableList v-if="list === 'challenges'" :id="card.id" class="paper wide-only" />
      <div class="actions">
        <EmblemPicker :model-value="card.emblem" @update:model-value="set({ emblem: $event })" />
        <button class="btn small" @click="copy"><AppIcon name="copy" />{{ t("card.copy") }}</button>
        <button v-if="difference" class="btn small" @click="bench.change(without(bench.whole, difference))">
          <AppIcon name="rotate-ccw" />{{ t("card.asPrinted") }}
        </button>
        <button class="btn small danger" @click="remove"><AppIcon name="x" />{{ t("card.remove") }}</button>
      </div>
    </div>
    <form :key="card.id" class="stack" @submit.prevent>
      <p v-if="language() !== 'en' && standardCard(list, card.id)" class="muted">{{ t("card.ownWords") }}</p>
      <component :is="FORMS[list]" :card="shown" @set="set" />
      <TextField
        :label="t('card.text')"
        :value="shown.text"
        :most="DECK_LIMITS.text"
        long
        @change="set({ text: $event })"
      />
    </form>
  </section>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template-columns: 250px minmax(0, 1fr);
  align-items: start;
  gap: 12px 24px;
  padding: 8px 20px 20px;
}
header {
  grid-column: 1 / -1;
  padding-bottom: 8px;
  border-bottom: 1px solid var(--panel-line);
}
h2 {
  flex: 1;
  text-align: center;
  overflow-wrap: anywhere;
  -webkit-line-clamp: 2;
}
.back {
  display: flex;
  align-items: center;
  gap: 2px;
  min-height: 44px;
  font-weight: 700;
  text-decoration: none;
}
.proof {
  position: sticky;
  top: 12px;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
}
.paper {
  padding: 6px 2px;
  border-radius: 9px;
  background: var(--paper);
}
.paper :deep(li) {
  min-height: 26px;
}
.actions {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 10px 8px;
}
.actions :deep(.btn.small) {
  gap: 6px;
  padding-inline: 6px;
  white-space: nowrap;
}
form {
  gap: 16px;
  container-type: inline-size;
}
form :deep(.fields) {
  display: flex;
  flex-wrap: wrap;
  gap: 12px;
}
form :deep(.fields > *) {
  flex: 1 1 190px;
  min-width: 0;
}
form :deep(.fields > .broad) {
  flex: 2 1 240px;
}
form :deep(select.field) {
  padding-inline: 8px 0;
}
form :deep(legend) {
  margin-bottom: 6px;
}
@media (width < 1200px) {
  .editor {
    grid-template-columns: minmax(0, 1fr);
    padding-inline: 10px;
  }
  .proof {
    position: static;
    grid-template-columns: minmax(0, 200px) minmax(112px, 150px);
    justify-content: center;
    align-items: center;
  }
  .paper {
    display: none;
  }
  .actions {
    grid-template-columns: 1fr;
  }
}
@media (width < 500px) {
  header {
    gap: 2px;
  }
  h2 {
    font-size: 17px;
  }
}
</style>
