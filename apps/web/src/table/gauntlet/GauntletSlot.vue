<script setup lang="ts">
import { callsign } from "@hvt/rules";
import { computed } from "vue";
import DieFace from "../../art/DieFace.vue";
import CardBack from "../../cards/CardBack.vue";
import ChallengeCard from "../../cards/ChallengeCard.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import OutcomeStamp from "../parts/OutcomeStamp.vue";
import { useTable } from "../state/table.ts";

const { index } = defineProps<{ index: number }>();
const deck = useDeck();
const { position, rolls } = useTable();

const card = computed(() => position.value.gauntlet[index]);
const faced = computed(() => rolls.value.filter(({ roll }) => roll.kind === "deploy")[index]);
const ahead = computed(() => index > position.value.cleared);
const over = computed(() => position.value.phase.kind === "over");
</script>

<template>
  <div class="slot" :class="{ secret: card && ahead && !over, now: !ahead && !faced && !over }">
    <ChallengeCard v-if="card" :id="card" :dimmed="!!faced && !over">
      <template #stamp>
        <OutcomeStamp v-if="faced" :outcome="faced.outcome" />
        <span v-else-if="ahead && !over" class="hidden"><AppIcon name="eye-off" /></span>
      </template>
    </ChallengeCard>
    <CardBack v-else />
    <p class="under">
      <template v-if="faced"
        ><DieFace :die="faced.die" /><b class="clipped">{{ callsign(deck, faced.roll.operator) }}</b></template
      >
      <span v-else class="muted">{{ over ? "Not played" : card ? "Hidden" : "Face down" }}</span>
    </p>
  </div>
</template>

<style scoped>
.secret {
  --card-ring: 0 0 0 2px var(--secret);
}
.now {
  --card-ring: 0 0 0 1px var(--table), 0 0 0 3px var(--text);
}
.hidden {
  display: grid;
  padding: 4px;
  border-radius: 50%;
  background: var(--secret);
  color: var(--ink);
}
.under {
  display: var(--slot-captions, flex);
  align-items: center;
  justify-content: center;
  gap: 6px;
  margin-top: 10px;
  font-size: 13px;
  white-space: nowrap;
}
.under svg {
  font-size: 18px;
}
@media (width < 900px) {
  .under {
    display: var(--slot-captions, none);
  }
}
</style>
