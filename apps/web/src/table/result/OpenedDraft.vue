<script setup lang="ts">
import { t } from "@hvt/text/words/result";
import { computed } from "vue";
import ChallengeCard from "../../cards/ChallengeCard.vue";
import GauntletSlot from "../gauntlet/GauntletSlot.vue";
import { useTable } from "../state/table.ts";

const { position, record, names } = useTable();
const left = computed(() =>
  position.value.hand.filter((card) => card !== null).filter((card) => !position.value.gauntlet.includes(card)),
);
/** In a gauntlet's run, the HVT player was given the draft. */
const isOwnDraft = computed(() => {
  const { mode, steps, carried = 0 } = record.value;
  return mode === "duel" && !steps.slice(0, carried).some(({ type }) => type === "arrange");
});
</script>

<template>
  <div v-if="position.gauntlet.length || left.length" class="draft">
    <section v-if="position.gauntlet.length" :style="{ '--cards': position.gauntlet.length }">
      <h2 class="heading">{{ isOwnDraft ? t("draft.revealed", { name: names.hvt }) : t("draft.gauntlet") }}</h2>
      <ol :aria-label="t('draft.gauntlet')">
        <li v-for="(_, index) in position.gauntlet" :key="index"><GauntletSlot :index /></li>
      </ol>
    </section>
    <section v-if="left.length" :style="{ '--cards': left.length }">
      <h2 class="caption">{{ position.gauntlet.length ? t("draft.discarded") : t("draft.unarranged") }}</h2>
      <ul :aria-label="t('draft.leftOut')">
        <li v-for="id in left" :key="id"><ChallengeCard :id dimmed /></li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.draft {
  --slot-captions: flex;
  display: flex;
  gap: 16px 4vw;
}
section {
  display: grid;
  flex: var(--cards) 1 0;
  grid-template-rows: minmax(24px, auto) 1fr;
  align-items: center;
  gap: 10px;
  min-width: 0;
}
h2 {
  overflow-wrap: anywhere;
}
ol,
ul {
  display: grid;
  grid-template-columns: repeat(var(--cards), minmax(0, 136px));
  align-self: start;
  justify-content: space-between;
  gap: 12px;
}
@media (width < 900px) {
  .draft {
    flex-direction: column;
  }
  section {
    flex: none;
  }
  ol,
  ul {
    grid-template-columns: repeat(auto-fill, minmax(90px, 1fr));
  }
}
</style>
