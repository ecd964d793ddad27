<script setup lang="ts">
import { OPERATORS, type OperatorId } from "@hvt/rules";
import ArchetypeBadge from "../cards/ArchetypeBadge.vue";
import { archetypeName } from "../cards/card-text.ts";

defineProps<{ roster: readonly OperatorId[]; size: number }>();
const team = defineModel<OperatorId[]>({ required: true });
</script>

<template>
  <fieldset>
    <legend class="caption">Your team: {{ team.length }} of {{ size }}</legend>
    <div class="roster">
      <label v-for="id in roster" :key="id" class="check">
        <input v-model="team" type="checkbox" :value="id" :disabled="team.length >= size && !team.includes(id)" />
        <ArchetypeBadge :archetype="OPERATORS[id].archetype" />
        <span
          ><b>{{ OPERATORS[id].callsign }}</b
          ><br /><span class="muted">{{ archetypeName(id) }}{{ OPERATORS[id].init ? " · Init" : "" }}</span></span
        >
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.roster {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
  gap: 0 8px;
  font-size: 12px;
  line-height: 1.15;
}
.check {
  gap: 6px;
}
b {
  font-size: 14px;
}
</style>
