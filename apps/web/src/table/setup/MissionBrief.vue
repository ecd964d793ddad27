<script setup lang="ts">
import { computed } from "vue";
import { useDeck } from "../../ui/deck.ts";
import RulesInForce from "../../ui/RulesInForce.vue";
import { useTable } from "../state/table.ts";

const deck = useDeck();
const { position } = useTable();
const scenario = computed(() => position.value.scenario && deck.value.scenarios.get(position.value.scenario));
</script>

<template>
  <div v-if="scenario" class="brief">
    <div class="order">
      <p class="caption">Mission · {{ scenario.place }}</p>
      <h3 class="heading">{{ scenario.name }}</h3>
      <p>{{ scenario.goal }}. {{ scenario.twist }}.</p>
    </div>
    <RulesInForce :settings="position" />
  </div>
</template>

<style scoped>
.brief {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 12px 24px;
}
.brief > * {
  flex: 1 1 300px;
}
.order {
  display: grid;
  gap: 4px;
  padding: 14px 18px;
  border-radius: 4px 22px 4px 4px;
  background: #d8c79e;
  box-shadow: var(--card-shadow);
  color: var(--ink);
  font-size: 16px;
}
.caption {
  color: var(--soft-ink);
}
h3 {
  font-size: 30px;
}
@media (width < 900px) {
  .order {
    padding: 10px 12px;
    font-size: 14px;
  }
  h3 {
    font-size: 22px;
  }
}
</style>
