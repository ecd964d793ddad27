<script setup lang="ts">
import { GAUNTLET_LENGTH, levelOf, type Position } from "@hvt/rules";
import { HEALTH_NAMES, callsign } from "@hvt/text";
import { computed } from "vue";
import CardBack from "../cards/CardBack.vue";
import ChallengeCard from "../cards/ChallengeCard.vue";
import HitPoints from "../cards/HitPoints.vue";
import TargetCard from "../cards/TargetCard.vue";
import AppIcon from "../ui/AppIcon.vue";
import { provideDeck } from "../ui/deck.ts";

const { position } = defineProps<{ position: Position }>();
provideDeck(() => position.deck);
const gauntlet = computed(() => Array.from({ length: GAUNTLET_LENGTH }, (_, slot) => position.gauntlet[slot]));
const HEALTH_ICONS = { active: "check", wounded: "droplet", kia: "skull" } as const;
</script>

<template>
  <span class="cards">
    <span class="team">
      <span v-for="{ id, health } in position.team" :key="id" :class="health"
        ><AppIcon :name="HEALTH_ICONS[health]" /><span class="clipped">{{ callsign(position.deck, id) }}</span
        ><span class="spoken">, {{ HEALTH_NAMES[health] }}. </span></span
      >
    </span>
    <span class="line" aria-hidden="true">
      <template v-for="(id, slot) in gauntlet" :key="slot">
        <ChallengeCard v-if="id" :id :dimmed="slot < position.cleared" />
        <CardBack v-else />
      </template>
      <TargetCard v-if="position.target" :id="position.target" />
      <CardBack v-else />
    </span>
    <HitPoints class="hp" :hp="position.hp" :full="levelOf(position).hp" />
  </span>
</template>

<style scoped>
.cards {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 0.4em;
}
.team {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
  font-size: 0.9em;
  line-height: 1.15;
}
.team > span {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.25em;
}
.active svg {
  color: var(--clear);
}
.wounded {
  color: var(--wound);
}
.kia {
  color: var(--hvt);
}
.line {
  --card-width: 2.55em;
  display: flex;
  gap: 0.2em;
}
.line :deep(.bolt),
.hp > :deep(span:last-child) {
  display: none;
}
.cards .hp {
  font-size: 0.9em;
}
.hp :deep(.hearts) {
  flex-direction: column;
  gap: 0;
  font-size: 1em;
}
@media (width < 400px) {
  .line {
    --card-width: 2.2em;
  }
}
</style>
