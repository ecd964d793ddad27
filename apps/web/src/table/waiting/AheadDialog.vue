<script setup lang="ts">
import { levelOf, needsText } from "@hvt/rules";
import { computed } from "vue";
import ChallengeCard from "../../cards/ChallengeCard.vue";
import TargetCard from "../../cards/TargetCard.vue";
import ModalDialog from "../../ui/ModalDialog.vue";
import { plural, times } from "../../ui/wording.ts";
import NeedsRows from "../parts/NeedsRows.vue";
import { useTable } from "../state/table.ts";
import { attackRows, cardsAhead, challengeRows } from "./outlook.ts";

const emit = defineEmits<{ close: [] }>();
const { position, myTurn } = useTable();

const ahead = computed(() => cardsAhead(position.value));
const shots = computed(() => {
  const { deck, target, profile } = position.value;
  const attacks = target ? deck.targets.get(target).attacks : [];
  const possible = attacks.filter((_, index) => profile === null || index === profile);
  return possible.map(({ name, threshold }) => `${name} (${needsText(threshold)})`).join(" or ");
});
</script>

<template>
  <ModalDialog title="What lies ahead" :width="940" @close="emit('close')">
    <button v-if="myTurn" class="btn go back" @click="emit('close')">Your turn: back to the table</button>
    <section v-if="position.target" class="target">
      <TargetCard :id="position.target" :hp="position.hp" :full="levelOf(position).hp" />
      <div class="stack">
        <h3 class="caption">To hit the target</h3>
        <NeedsRows :rows="attackRows(position)" />
        <p>It fires {{ times(levelOf(position).shots) }} a turn, with {{ shots }}.</p>
      </div>
    </section>
    <section v-if="ahead.cards.length" class="stack">
      <h3 class="caption">
        {{
          ahead.faceDown
            ? `${plural(ahead.faceDown, "face-down card")}, out of these ${ahead.cards.length}`
            : "Still to come"
        }}
      </h3>
      <p class="muted">Each shows what the team, as it stands, would need on the card’s hardest variable.</p>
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
