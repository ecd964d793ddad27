<script setup lang="ts">
import type { OperatorId } from "@hvt/rules";
import { t } from "@hvt/text/words/newMatch";
import ArchetypeBadge from "../cards/ArchetypeBadge.vue";
import { archetypeName } from "../cards/card-text.ts";
import { useDeck } from "../ui/deck.ts";

/** A team has exactly `size` operators, and a `pool` at least that many. */
defineProps<{ roster: readonly OperatorId[]; size: number; pool?: boolean }>();
const deck = useDeck();
const team = defineModel<OperatorId[]>({ required: true });
</script>

<template>
  <fieldset>
    <legend class="caption">
      {{ t(pool ? "pool.count" : "team.count", { count: team.length, size }) }}
    </legend>
    <div class="roster">
      <label v-for="id in roster" :key="id" class="check">
        <input
          v-model="team"
          type="checkbox"
          :value="id"
          :disabled="!pool && team.length >= size && !team.includes(id)"
        />
        <ArchetypeBadge :archetype="deck.operators.get(id).archetype" />
        <span
          ><b>{{ deck.operators.get(id).callsign }}</b
          ><br /><span class="muted"
            >{{ archetypeName(deck, id) }}{{ deck.operators.get(id).init ? ` · ${t("team.init")}` : "" }}</span
          ></span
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
