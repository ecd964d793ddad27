<script setup lang="ts">
import { deployRoll, hardestVariable, type ChallengeId } from "@hvt/rules";
import { computed } from "vue";
import ChallengeCard from "../../cards/ChallengeCard.vue";
import { deployRow } from "../../rolls/roll-text.ts";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import NeedsRows from "../parts/NeedsRows.vue";
import { useTable } from "../state/table.ts";

/** `place` and `next` count from 1, and are 0 when there is none. */
const { id } = defineProps<{ id: ChallengeId; place: number; next: number }>();
const deck = useDeck();
const { position } = useTable();

const rows = computed(() =>
  position.value.team.map((member) =>
    deployRow(deployRoll(deck.value, position.value.options, member, id, hardestVariable(deck.value, id))),
  ),
);
</script>

<template>
  <button :aria-pressed="place > 0" :class="{ free: !place && next }">
    <ChallengeCard :id :dimmed="place > 0">
      <template v-if="place" #stamp
        ><span class="slot"><AppIcon name="check" />Slot {{ place }}</span></template
      >
      <NeedsRows :rows />
    </ChallengeCard>
    <span v-if="!place && next" class="pill go" aria-hidden="true">Place in slot {{ next }}</span>
  </button>
</template>

<style scoped>
button {
  --card-shape: auto;
  position: relative;
  display: grid;
  border-radius: 12px;
  touch-action: pan-y pinch-zoom;
}
.slot {
  display: flex;
  align-items: center;
  gap: 3px;
  padding: 1px 7px;
  border: 2px solid var(--ink);
  border-radius: 5px;
  background: var(--secret);
  color: var(--ink);
  font: 700 15px/20px var(--display);
  letter-spacing: 0.06em;
  text-transform: uppercase;
  white-space: nowrap;
  rotate: -5deg;
}
.pill {
  position: absolute;
  top: -16px;
  left: 50%;
  display: none;
  translate: -50%;
}
@media (hover: hover) and (width >= 900px) {
  .free:hover {
    --card-ring: var(--chosen);
  }
  .free:hover .pill {
    display: flex;
  }
}
</style>
