<script setup lang="ts">
import { needsText, type DeployRoll } from "@hvt/rules";
import { t } from "@hvt/text/words/cardNotes";
import { PROFICIENCY_NAMES } from "../cards/card-text.ts";
import AppIcon from "../ui/AppIcon.vue";
import { useDeck } from "../ui/deck.ts";

defineProps<{ roll: DeployRoll; initiative: boolean; preview: boolean }>();
const deck = useDeck();
</script>

<template>
  <span class="sum">
    <span :class="{ higher: roll.own >= roll.printed }">
      <b>{{ needsText(roll.own) }}</b><span>{{
        roll.wounded ? t("hurt", { rating: PROFICIENCY_NAMES[roll.proficiency] }) : PROFICIENCY_NAMES[roll.proficiency]
      }}</span>
    </span>
    <i>{{ t("against") }}</i>
    <span :class="{ higher: roll.printed > roll.own }"
      ><b>{{ needsText(roll.printed) }}</b
      ><span>{{ t(preview ? "atMost" : "printed") }}</span></span
    >
    <span v-if="roll.pressure" class="pressure"
      ><b>−1</b><span>{{ t("pressure") }}</span></span
    >
    <span v-else-if="initiative && deck.operators.get(roll.operator).init" class="init"
      ><b><AppIcon name="star" solid />0</b><span>{{ t("pressure") }}</span></span
    >
  </span>
</template>

<style scoped>
.sum {
  display: flex;
  flex: 1;
  justify-content: space-between;
  gap: 4px;
  min-width: 0;
  max-width: 190px;
  color: var(--muted);
  font-size: 12px;
  line-height: 1.2;
  white-space: nowrap;
}
.sum > span {
  display: grid;
  justify-items: center;
}
b {
  font: 700 21px/1.1 var(--display);
}
b svg {
  font-size: 0.7em;
}
i {
  margin-top: 5px;
  font-style: normal;
}
.higher b {
  color: var(--text);
  text-decoration: underline 2px;
  text-underline-offset: 3px;
}
.pressure b {
  color: var(--wound);
}
.init b {
  color: var(--text);
}
@media (width < 900px) {
  .sum {
    flex-wrap: wrap;
    justify-content: start;
    gap: 0 5px;
    max-width: none;
  }
  .sum > span {
    display: flex;
    flex-direction: row-reverse;
    gap: 3px;
  }
  b {
    font: 700 12px/1.2 var(--body);
  }
  i {
    margin: 0;
  }
}
@container station (width < 235px) {
  i {
    display: none;
  }
  .sum {
    gap: 2px;
    font-family: var(--display);
  }
}
</style>
