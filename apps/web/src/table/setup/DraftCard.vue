<script setup lang="ts">
import { deployRoll, hardestVariable, type ChallengeId } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import DieFace from "../../art/DieFace.vue";
import ChallengeCard from "../../cards/ChallengeCard.vue";
import { deployRow } from "../../rolls/roll-text.ts";
import AppIcon from "../../ui/AppIcon.vue";
import { useDeck } from "../../ui/deck.ts";
import NeedsChip from "../parts/NeedsChip.vue";
import NeedsRows from "../parts/NeedsRows.vue";
import { numberEffects } from "../parts/numbers.ts";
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
const deadly = computed(() =>
  position.value.options.variables === "once"
    ? numberEffects(position.value, id).find(({ tag }) => tag === "crit-fail")
    : undefined,
);
</script>

<template>
  <button :aria-pressed="place > 0" :class="{ free: !place && next }">
    <ChallengeCard :id :dimmed="place > 0">
      <template v-if="place" #stamp
        ><span class="slot"><AppIcon name="check" />{{ t("draft.slot", { slot: place }) }}</span></template
      >
      <NeedsRows :rows />
      <span v-if="deadly" class="deadly">
        <AppIcon name="skull" /><span class="word">{{ t("draft.deadly") }}</span
        ><DieFace :die="deadly.die" /> <span class="spoken">{{ t("draft.bestNeeds") }}</span><NeedsChip
          :needs="deadly.needs"
        />
      </span>
    </ChallengeCard>
    <span v-if="!place && next" class="pill go" aria-hidden="true">{{ t("draft.place", { slot: next }) }}</span>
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
.deadly {
  --die: #ffb0a4;
  display: flex;
  flex: none;
  align-items: center;
  gap: 4px;
  padding: 2px 5px;
  background: var(--kia);
  color: #ffb0a4;
  font: 700 16px/1 var(--display);
}
.deadly b {
  margin-left: auto;
}
.word {
  font-size: 14px;
  text-transform: uppercase;
}
@container card (width < 135px) {
  .deadly {
    padding-inline: 3px;
  }
  .word {
    position: absolute;
    clip-path: inset(50%);
  }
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
