<script setup lang="ts">
import { callsign } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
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
const spent = computed(() => position.value.spent[index]);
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
    <b v-if="spent" class="spent keeps-colours" :title="t('spentOn', { die: spent, number: index + 1 })"
      ><span>{{ t("spent") }}</span
      ><DieFace :die="spent"
    /></b>
    <p class="under">
      <template v-if="faced"
        ><DieFace :die="faced.die" /><b class="clipped">{{ callsign(deck, faced.roll.operator) }}</b></template
      >
      <span v-else class="muted">{{ over ? t("card.notPlayed") : card ? t("card.hidden") : t("card.faceDown") }}</span>
    </p>
  </div>
</template>

<style scoped>
.slot {
  position: relative;
}
.spent {
  --die: #fff;
  --pip: var(--lit);
  position: absolute;
  top: -7px;
  right: -3px;
  display: flex;
  align-items: center;
  gap: 4px;
  padding: 2px;
  border-radius: 6px;
  background: var(--lit);
  box-shadow: 0 0 0 1.5px var(--ink);
  color: #fff;
  font: 700 14px/1 var(--display);
  letter-spacing: 0.05em;
  text-transform: uppercase;
}
.spent span {
  display: var(--slot-captions, block);
  padding-left: 4px;
}
.spent svg {
  font-size: 20px;
}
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
@media (width < 1200px) {
  .spent span {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
}
@media (width < 900px) {
  .spent svg {
    font-size: 16px;
  }
  .under {
    display: var(--slot-captions, none);
  }
}
</style>
