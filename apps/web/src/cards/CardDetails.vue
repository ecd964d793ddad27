<script setup lang="ts">
import { needsText } from "@hvt/rules";
import { conditionsText, FACTION_NAMES } from "@hvt/text";
import { t } from "@hvt/text/words/cardNotes";
import { computed } from "vue";
import { useDeck } from "../ui/deck.ts";
import { archetypeName } from "./card-text.ts";
import ChallengeCard from "./ChallengeCard.vue";
import DossierSheet from "./DossierSheet.vue";
import OperatorCard from "./OperatorCard.vue";
import PaperRow from "./PaperRow.vue";
import TargetCard from "./TargetCard.vue";
import VariableList from "./VariableList.vue";
import type { AnyCard } from "./zoom.ts";

const { card } = defineProps<{ card: AnyCard; tags?: boolean }>();
const deck = useDeck();

const allegiance = computed(() => {
  const faction = card.kind === "operator" && deck.value.operators.get(card.id).faction;
  return faction ? FACTION_NAMES[faction] : t("independent");
});
</script>

<template>
  <div class="details">
    <template v-if="card.kind === 'operator'">
      <OperatorCard :id="card.id" skills />
      <div class="stack">
        <p class="caption">{{ archetypeName(deck, card.id) }} · {{ allegiance }}</p>
        <p class="text">{{ deck.operators.get(card.id).text }}</p>
        <DossierSheet v-bind="card" />
        <p class="muted">{{ t("skills") }}</p>
        <slot />
      </div>
    </template>
    <template v-else-if="card.kind === 'target'">
      <TargetCard :id="card.id" />
      <div class="stack">
        <p class="caption">{{ deck.targets.get(card.id).role }}</p>
        <p class="text">{{ deck.targets.get(card.id).text }}</p>
        <DossierSheet v-bind="card" />
        <p class="muted">{{ t("counterattacks") }}</p>
        <ol class="paper">
          <PaperRow
            v-for="({ name, threshold }, index) in deck.targets.get(card.id).attacks"
            :key="index"
            :number="needsText(threshold)"
            >{{ name }}</PaperRow
          >
        </ol>
        <slot />
      </div>
    </template>
    <template v-else>
      <ChallengeCard :id="card.id" ratings />
      <div class="stack">
        <p class="caption">{{ deck.challenges.get(card.id).skillFocus.join(" · ") }}</p>
        <p class="text">{{ deck.challenges.get(card.id).text }}</p>
        <p v-if="conditionsText(deck, card.id)">
          <b>{{ conditionsText(deck, card.id) }}</b> {{ t("asItPlays") }}
        </p>
        <VariableList :id="card.id" class="paper" :tags />
        <slot />
      </div>
    </template>
  </div>
</template>

<style scoped>
.details {
  --card-width: 220px;
  --card-ring: initial;
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  justify-content: center;
  gap: 20px;
}
.stack {
  flex: 1 1 260px;
}
.text {
  font-size: 17px;
}
.paper {
  padding: 6px;
  border-radius: 9px;
  background: var(--paper);
}
.paper :deep(li) {
  min-height: 29px;
}
</style>
