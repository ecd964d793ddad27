<script setup lang="ts">
import { ordersText } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import { computed } from "vue";
import ScenarioArt from "../../art/ScenarioArt.vue";
import ScenarioChanges from "../../cards/ScenarioChanges.vue";
import { useDeck } from "../../ui/deck.ts";
import RulesInForce from "../../ui/RulesInForce.vue";
import { useTable } from "../state/table.ts";

const deck = useDeck();
const { position } = useTable();
const scenario = computed(() => position.value.scenario && deck.value.scenarios.get(position.value.scenario));
</script>

<template>
  <div v-if="position.scenario && scenario" class="brief">
    <div class="order">
      <ScenarioArt
        class="scene"
        :scenario="position.scenario"
        :chosen-emblem="position.deck.scenarios.get(position.scenario).emblem"
      />
      <div class="words">
        <p class="caption">{{ t("mission") }}{{ scenario.place && ` · ${scenario.place}` }}</p>
        <h3 class="heading">{{ scenario.name }}</h3>
        <p>{{ ordersText(scenario) || scenario.text }}</p>
        <ScenarioChanges :id="position.scenario" class="changes" />
      </div>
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
  display: flex;
  flex-wrap: wrap;
  overflow: hidden;
  border-radius: 4px 22px 4px 4px;
  background: #d8c79e;
  box-shadow: var(--card-shadow);
  color: var(--ink);
}
.scene {
  flex: 1 0 100px;
  min-height: var(--scene-height, 96px);
}
.words {
  display: grid;
  flex: 3 1 var(--words-width, 180px);
  align-content: center;
  gap: 4px;
  padding: 10px 14px;
}
.changes {
  padding-top: 6px;
  border-top: 1px solid #0003;
  font-size: 14px;
}
.caption {
  color: var(--soft-ink);
}
</style>
