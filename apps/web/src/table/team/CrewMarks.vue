<script setup lang="ts">
import { callsign, type OperatorId } from "@hvt/rules";
import { namesText } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import { useTable, type Crew } from "../state/table.ts";

defineProps<{ operator: OperatorId; crew: Crew }>();
const deck = useDeck();
const { shown, playing } = useTable();
</script>

<template>
  <div class="marks">
    <b class="pill owner"
      ><AppIcon name="team" /><span class="clipped">{{ crew.ownerOf(operator) }}</span></b
    >
    <b v-if="crew.suggestersOf(operator).length" class="pill idea"
      ><AppIcon name="pointer" /><span class="clipped">{{
        t("crew.suggestedBy", { names: namesText(crew.suggestersOf(operator)) })
      }}</span></b
    >
    <button
      v-if="crew.suggest && !playing"
      class="pill"
      :aria-label="t('crew.suggestOne', { operator: callsign(deck, operator) })"
      :aria-pressed="crew.mySuggestion === operator"
      @click.stop="crew.suggest(crew.mySuggestion === operator ? null : operator, shown)"
    >
      {{ crew.mySuggestion === operator ? t("crew.withdraw") : t("crew.suggest") }}
    </button>
  </div>
</template>

<style scoped>
.marks {
  z-index: 2;
  display: flex;
  align-items: center;
  gap: 4px;
  min-width: 0;
  pointer-events: none;
}
.pill {
  min-width: 0;
  max-width: 100%;
}
.owner {
  min-width: 60px;
  background: #0d4145;
  color: #dcfff9;
  box-shadow: 0 0 0 1px var(--operators);
}
.idea {
  background: var(--decision);
  color: var(--ink);
}
button {
  flex: none;
  min-height: 28px;
  box-shadow: 0 0 0 1px var(--control-line);
  pointer-events: auto;
}
@media (width >= 900px) {
  .marks {
    position: relative;
    justify-content: center;
  }
  .idea {
    position: absolute;
    bottom: calc(100% + 62px);
    box-shadow: 0 0 0 2px var(--ink);
  }
}
@media (width < 900px) {
  button {
    min-height: 32px;
    margin-left: auto;
  }
}
</style>
