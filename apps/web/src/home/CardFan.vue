<script setup lang="ts">
import DieCube from "../art/DieCube.vue";
import CardBack from "../cards/CardBack.vue";
import ChallengeCard from "../cards/ChallengeCard.vue";
import OperatorCard from "../cards/OperatorCard.vue";
import TargetCard from "../cards/TargetCard.vue";
import { useDeckFaces } from "../ui/deck-faces.ts";

const deck = useDeckFaces();
</script>

<template>
  <div class="cards">
    <OperatorCard id="kai-brennan" style="--place: -2" skills />
    <OperatorCard id="veda-rashid" style="--place: -1" skills />
    <CardBack style="--place: 2.1" />
    <ChallengeCard id="timed-failsafe" style="--place: 1.35" />
    <TargetCard id="gregor-vanchev" class="front" :full="deck.difficulties.medium.hp" />
    <DieCube class="die" :die="5" />
  </div>
</template>

<style scoped>
.cards {
  --card-width: min(25cqw, 47cqh);
  animation: fade-in 300ms;
}
.cards > * {
  position: absolute;
  top: calc(9% + var(--place) * var(--place) * 2.6%);
  left: calc(50% + var(--place) * var(--card-width) * 0.68);
  rotate: calc(var(--place) * 7deg);
  translate: -50%;
}
.cards .front {
  --place: 0;
  top: 2%;
  width: calc(var(--card-width) * 1.18);
}
.cards .die {
  top: calc(var(--card-width) * 1.6);
  left: 60%;
  width: calc(var(--card-width) * 0.52);
}
</style>
