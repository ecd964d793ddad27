<script setup lang="ts">
import { levelOf, needsText, type TargetId } from "@hvt/rules";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import TargetCard from "../../cards/TargetCard.vue";
import { useDeck } from "../../ui/deck.ts";
import NeedsRows from "../parts/NeedsRows.vue";
import { useTable } from "../state/table.ts";
import { targetFacts } from "./target-facts.ts";

/** A target's card at full size, beside what it means for this team. */
const { id } = defineProps<{ id: TargetId }>();
const deck = useDeck();
const { position } = useTable();
const facts = computed(() => targetFacts(position.value, id));
</script>

<template>
  <div class="sheet">
    <TargetCard :id :full="levelOf(position).hp" />
    <div class="facts">
      <p class="caption">{{ t("toHit", { target: deck.targets.get(id).surname }) }}</p>
      <NeedsRows :rows="facts.rows" />
      <p class="caption">{{ t("target.attacks") }}</p>
      <ul>
        <li v-for="{ name, threshold } in deck.targets.get(id).attacks" :key="name">
          <span>{{ name }}</span><b>{{ needsText(threshold) }}</b>
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
.sheet {
  --card-width: var(--target-width, 136px);
  display: flex;
  align-items: center;
  gap: 16px;
}
.facts {
  display: grid;
  flex: 1;
  gap: 4px;
  min-width: 0;
}
.rows {
  overflow: hidden;
  margin-bottom: 4px;
  border-radius: 7px;
}
li {
  display: flex;
  justify-content: space-between;
  gap: 8px;
  padding-right: 10px;
  font-size: 13px;
}
</style>
