<script setup lang="ts">
import { actorOf } from "@hvt/rules";
import { hintText, worded } from "@hvt/text";
import { t } from "@hvt/text/words/broadcast";
import { computed } from "vue";
import ChallengeCard from "../cards/ChallengeCard.vue";
import { useEstimated } from "../solver/solver.ts";
import SolverStatus from "../solver/SolverStatus.vue";
import { useTable } from "../table/state/table.ts";
import AppIcon from "../ui/AppIcon.vue";

const { position, record, playing, names } = useTable();

const mover = computed(() => {
  const actor = actorOf(position.value);
  return playing.value || actor === "chance" ? null : actor;
});
/** The HVT's moves are judged by their cards, which come a moment after the step that deals them. */
const hasCards = computed(() => ![...position.value.hand, ...position.value.gauntlet].includes(null));
const { answer: hint, isEstimate } = useEstimated("hint", () => (mover.value && hasCards.value ? record.value : null));
const discards = computed(() => {
  const { hand, gauntlet } = position.value;
  return gauntlet.length > 0 && hasCards.value ? hand.flatMap((id) => (id && !gauntlet.includes(id) ? id : [])) : [];
});
</script>

<template>
  <aside :aria-label="t('caster.desk')">
    <b class="tab"><AppIcon name="radio" />{{ t("caster") }}</b>
    <p class="advice" data-testid="advice">
      <template v-if="mover">
        <span class="caption">{{ t(isEstimate ? "caster.estimate" : "caster.advice", { name: names[mover] }) }}</span>
        <span v-if="hint">{{ hintText(position, hint) }}</span>
        <SolverStatus v-else />
      </template>
    </p>
    <template v-if="discards.length">
      <span class="caption">{{ t("caster.leftOut") }}</span>
      <ul :aria-label="t('caster.cardsLeftOut')">
        <li v-for="id in discards" :key="id" class="row">
          <ChallengeCard :id aria-hidden="true" />{{ worded(position.deck).challenges.get(id).name }}
        </li>
      </ul>
    </template>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px 18px;
  min-height: 72px;
  padding-right: var(--edge);
  border-top: 2px solid var(--secret);
  background: var(--secret-stripes);
}
.tab {
  display: flex;
  align-items: center;
  align-self: stretch;
  gap: 8px;
  padding: 0 36px 0 var(--edge);
  background: var(--secret);
  color: var(--ink);
  font: 700 24px var(--display);
  letter-spacing: 0.06em;
  text-transform: uppercase;
  clip-path: polygon(0 0, 100% 0, calc(100% - 20px) 100%, 0 100%);
}
.advice {
  display: grid;
  flex: 1;
  padding-block: 6px;
  font-size: 18px;
  line-height: 1.15;
}
.caption {
  color: var(--secret);
  font-size: 15px;
}
ul {
  --card-width: 40px;
  display: flex;
  gap: 12px;
}
li {
  width: 142px;
  font: 700 17px/1 var(--display);
}
li :deep(.bolt) {
  display: none;
}
@media (width < 900px) {
  aside,
  ul {
    flex-wrap: wrap;
  }
  aside {
    padding: 8px;
  }
  .advice {
    flex-basis: 100%;
  }
}
</style>
