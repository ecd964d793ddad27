<script setup lang="ts">
import { GAUNTLET_LENGTH, levelOf, TURNS } from "@hvt/rules";
import { computed } from "vue";
import CardBack from "../../cards/CardBack.vue";
import ChallengeCard from "../../cards/ChallengeCard.vue";
import TargetCard from "../../cards/TargetCard.vue";
import AppIcon from "../../ui/AppIcon.vue";
import TurnBar from "../parts/TurnBar.vue";
import { useTable } from "../state/table.ts";
import MissionBrief from "./MissionBrief.vue";
import TeamReport from "./TeamReport.vue";

const { position } = useTable();
const hand = computed(() => position.value.hand.filter((card) => card !== null));
</script>

<template>
  <section class="opposition" aria-label="The opposition">
    <ol v-if="hand.length" class="hand" aria-label="The hand">
      <li v-for="id in hand" :key="id"><ChallengeCard :id /></li>
    </ol>
    <ol v-else aria-label="The gauntlet">
      <li v-for="slot in GAUNTLET_LENGTH" :key="slot">
        <CardBack v-if="position.hand.length > 0" />
        <span v-else class="empty">{{ slot }}</span>
      </li>
    </ol>
    <div class="target">
      <TargetCard v-if="position.target" :id="position.target" :full="levelOf(position).hp" />
      <span v-else class="empty"><AppIcon name="target" /><span class="caption">Target to come</span></span>
    </div>
  </section>
  <TurnBar />
  <TeamReport class="report" />
  <section class="orders stack" aria-label="Briefing">
    <MissionBrief />
    <p class="muted">
      The team faces {{ GAUNTLET_LENGTH }} hidden challenges, one operator and one die for each. Whoever is left then
      has {{ TURNS }} turns to bring the target down.
    </p>
  </section>
</template>

<style scoped>
.opposition {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: 16px 32px;
  max-height: 400px;
  padding: 16px var(--edge);
  background: linear-gradient(#3a141866, #2a1a2033);
}
ol {
  display: flex;
  flex: 1;
  gap: 16px;
  max-width: 744px;
}
li {
  flex: 1;
}
.target {
  width: clamp(136px, 16vw, 204px);
}
.empty {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 8px;
  aspect-ratio: 5 / 7;
  border: 2px dashed var(--control-line);
  border-radius: 12px;
  color: var(--muted);
  font: 700 38px var(--display);
}
.orders {
  padding: 8px var(--edge) 16px;
}
@media (width < 900px) {
  .opposition {
    flex-direction: column-reverse;
  }
  ol {
    flex: none;
    gap: 8px;
    width: 100%;
    max-width: 420px;
  }
  .empty {
    font-size: 28px;
  }
}
ol.hand {
  max-width: 1100px;
  gap: 0.8vw;
}
</style>
