<script setup lang="ts">
import { FACES, type Die, type Faces, type Outcome } from "@hvt/rules";
import { namesText } from "@hvt/text";
import { t } from "@hvt/text/words/cards";
import { computed } from "vue";
import AppIcon from "../ui/AppIcon.vue";
import { OUTCOMES } from "./outcomes.ts";

const { faces } = defineProps<{ faces: Faces<Outcome>; lit?: Die | null }>();

const spoken = computed(() =>
  [...Map.groupBy(FACES, (die) => faces[die])]
    .map(([outcome, dice]) => t("faces", { dice: namesText(dice.map(String)), outcome: OUTCOMES[outcome].word }))
    .join(". "),
);
</script>

<template>
  <span class="strip keeps-colours" role="img" :aria-label="spoken">
    <span v-for="die in FACES" :key="die" class="tile" :class="[faces[die], { lit: die === lit }]">
      <span
        ><b>{{ die }}</b
        ><AppIcon :name="OUTCOMES[faces[die]].icon" :solid="OUTCOMES[faces[die]].solid"
      /></span>
      {{ OUTCOMES[faces[die]].word }}
    </span>
  </span>
</template>

<style scoped>
.strip {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 3px;
}
.tile {
  display: grid;
  place-content: center;
  justify-items: center;
  min-height: var(--tile, 44px);
  padding-bottom: 2px;
  border-radius: 7px;
  background: var(--clear);
  box-shadow: inset 0 -3px 0 #0003;
  color: var(--ink);
  font: 700 12px/1.1 var(--display);
  text-transform: uppercase;
  transition: translate 80ms;
}
.tile span {
  display: flex;
  align-items: center;
  gap: 2px;
  font-size: 15px;
}
b {
  font-size: 18px;
  line-height: 1;
}
.kia {
  background: var(--kia);
  box-shadow: inset 0 0 0 2px var(--kia-line);
  color: #ffb0a4;
}
.wound {
  background: repeating-linear-gradient(135deg, var(--wound) 0 5px, #ee8438 5px 10px);
}
.crit {
  background: linear-gradient(#fff, #aee4ff);
}
.miss,
.fail {
  background: var(--miss);
  color: #c6d5d7;
}
.lit {
  z-index: 1;
  outline: 3px solid #fff;
  box-shadow:
    0 0 0 5px var(--ink),
    0 0 24px #fff;
  translate: 0 -4px;
}
</style>
