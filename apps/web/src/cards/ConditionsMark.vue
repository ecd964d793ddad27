<script setup lang="ts">
import { changesTo, type ChallengeChange, type ChallengeId } from "@hvt/rules";
import { ARCHETYPE_NAMES, conditionsText } from "@hvt/text";
import { t } from "@hvt/text/words/cards";
import { computed } from "vue";
import MapPin from "~icons/lucide/map-pin";
import { useDeckFaces } from "../ui/deck-faces.ts";

const { id } = defineProps<{ id: ChallengeId }>();
const deck = useDeckFaces();

function inShort({ thresholds, initiative, good }: ChallengeChange) {
  return [
    thresholds && (thresholds > 0 ? "+1" : "−1"),
    initiative !== undefined && t(initiative ? "mark.pressure" : "mark.calm"),
    good && `+${ARCHETYPE_NAMES[good].short}`,
  ];
}

const effects = computed(() => changesTo(deck.value, id).flatMap(inShort).filter(Boolean));
const inFull = computed(() => conditionsText(deck.value, id) ?? "");
</script>

<template>
  <span v-if="effects.length > 0" class="conditions keeps-colours" role="img" :aria-label="inFull" :title="inFull">
    <MapPin />
    <span v-for="(effect, index) in effects" :key="index" :class="{ long: String(effect).length > 2 }">{{
      effect
    }}</span>
  </span>
</template>

<style scoped>
.conditions {
  position: absolute;
  top: 4px;
  right: 4px;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: 0 3px;
  max-width: calc(100% - 32px);
  padding: 3px 6px 3px 4px;
  border-radius: 4px 10px 4px 4px;
  background: #e4d5b0;
  box-shadow: 0 1px 4px #0009;
  color: var(--ink);
  font: 700 13px/15px var(--display);
  letter-spacing: 0.03em;
  text-transform: uppercase;
}
svg {
  width: 13px;
  height: 13px;
}
@container card (width >= 170px) {
  .conditions {
    max-width: calc(100% - 92px);
  }
}
@container card (width < 124px) {
  .conditions {
    top: 2px;
    right: 2px;
    max-width: none;
    padding: 1px 3px;
  }
  .long {
    display: none;
  }
}
</style>
