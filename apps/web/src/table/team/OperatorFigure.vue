<script setup lang="ts">
import { callsign, type Member } from "@hvt/rules";
import OperatorCard from "../../cards/OperatorCard.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";

defineProps<{ member: Member; dimmed?: boolean; inSights?: boolean }>();
const deck = useDeck();
</script>

<template>
  <div class="figure" :class="member.health">
    <Transition name="fall">
      <OperatorCard v-if="member.health !== 'kia'" :id="member.id" class="operator" :heals="member.heals" :dimmed />
    </Transition>
    <AppIcon v-if="inSights" class="sights moves" name="crosshair" />
    <p v-if="member.health === 'kia'" class="grave moves">
      <AppIcon name="skull" /><b>{{ callsign(deck, member.id) }}</b>
    </p>
  </div>
</template>

<style scoped>
/* The card fills this box upright, or on its side when Wounded. */
.figure {
  position: relative;
  container-type: size;
}
.figure > * {
  position: absolute;
  top: 50%;
  left: 50%;
  width: min(210px, 100cqw, 100cqh / 1.4);
  translate: -50% -50%;
}
.operator {
  transition:
    rotate var(--pace-effect) cubic-bezier(0.3, 1.4, 0.5, 1),
    width var(--pace-effect) var(--ease);
}
.wounded .operator {
  width: min(190px, 100cqw / 1.4, 100cqh);
  rotate: 90deg;
}
.wounded :deep(.art) {
  filter: saturate(0.55);
}
.figure > .sights {
  width: 78cqmin;
  height: 78cqmin;
  color: var(--kia-line);
  filter: drop-shadow(0 0 2px var(--ink)) drop-shadow(0 0 2px var(--ink));
  pointer-events: none;
  animation: close-in var(--pace-effect) var(--ease);
}
@keyframes close-in {
  from {
    opacity: 0;
    scale: 1.6;
  }
}
.grave {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 6px;
  aspect-ratio: 5 / 7;
  border: 2px dashed var(--kia-line);
  border-radius: 12px;
  color: #ffb0a4;
  text-align: center;
  font: 700 20px var(--display);
  text-transform: uppercase;
  animation: fade-in var(--pace-hold);
}
.grave svg {
  font-size: min(64px, 36cqh);
}
.fall-leave-active {
  transition:
    translate var(--pace-hold) ease-in,
    filter calc(var(--pace-hold) / 2),
    opacity var(--pace-hold) ease-in;
}
.fall-leave-to {
  opacity: 0;
  filter: grayscale(1);
  translate: -50% 20%;
}
@container (height < 140px) {
  .grave b {
    display: none;
  }
}
</style>
