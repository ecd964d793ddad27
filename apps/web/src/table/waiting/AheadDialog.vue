<script setup lang="ts">
import { levelOf, needsText } from "@hvt/rules";
import { listText, sentencesText, worded } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import ChallengeCard from "../../cards/ChallengeCard.vue";
import TargetCard from "../../cards/TargetCard.vue";
import ModalDialog from "../../ui/ModalDialog.vue";
import NeedsRows from "../parts/NeedsRows.vue";
import NumberGrid from "../parts/NumberGrid.vue";
import { cardsToNumber } from "../parts/numbers.ts";
import { useTable } from "../state/table.ts";
import { attackRows, cardsAhead, challengeRows } from "./outlook.ts";

const emit = defineEmits<{ close: [] }>();
const { position, myTurn } = useTable();

const ahead = computed(() => cardsAhead(position.value));
const toNumber = computed(() => cardsToNumber(position.value));
const shots = computed(() => {
  const { deck, target, profile } = position.value;
  const attacks = target ? worded(deck).targets.get(target).attacks : [];
  const possible = attacks.filter((_, index) => profile === null || index === profile);
  return listText(
    possible.map(({ name, threshold }) => `${name} (${needsText(threshold)})`),
    { type: "disjunction" },
  );
});
</script>

<template>
  <ModalDialog :title="t('ahead.title')" :width="940" @close="emit('close')">
    <button v-if="myTurn" class="btn go back" @click="emit('close')">{{ t("ahead.back") }}</button>
    <section v-if="toNumber.length" class="stack">
      <h3 class="caption">{{ t("ahead.numbers") }}</h3>
      <NumberGrid :cards="toNumber" />
    </section>
    <section v-if="position.target" class="target">
      <TargetCard :id="position.target" :hp="position.hp" :full="levelOf(position).hp" />
      <div class="stack">
        <h3 class="caption">{{ t("ahead.toHit") }}</h3>
        <NeedsRows :rows="attackRows(position)" />
        <p>{{ t("ahead.fires", { shots: levelOf(position).shots, attacks: shots }) }}</p>
      </div>
    </section>
    <section v-if="ahead.cards.length" class="stack">
      <h3 class="caption">
        {{
          ahead.faceDown ? t("ahead.faceDown", { count: ahead.faceDown, total: ahead.cards.length }) : t("ahead.toCome")
        }}
      </h3>
      <p class="muted">
        {{ sentencesText([t("ahead.each"), position.spent.length > 0 && t("ahead.spent")]) }}
      </p>
      <ul>
        <li v-for="id in ahead.cards" :key="id">
          <ChallengeCard :id /><NeedsRows :rows="challengeRows(position, id)" />
        </li>
      </ul>
    </section>
  </ModalDialog>
</template>

<style scoped>
.back {
  position: sticky;
  z-index: 2;
  top: 8px;
}
.target {
  display: grid;
  grid-template-columns: min(150px, 35%) minmax(0, 340px);
  align-items: start;
  gap: 16px;
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(clamp(96px, 12vw, 130px), 1fr));
  gap: 14px 10px;
}
li {
  display: grid;
  align-content: start;
  gap: 4px;
}
.rows {
  overflow: hidden;
  border-radius: 7px;
}
</style>
