<script setup lang="ts">
import { callsign, type OperatorId } from "@hvt/rules";
import { computed } from "vue";
import { withEmblem } from "../../art/emblems.ts";
import { operatorLook } from "../../art/operator-looks.ts";
import ArchetypeBadge from "../../cards/ArchetypeBadge.vue";
import { useDeck } from "../../ui/deck.ts";
import { useTable } from "../state/table.ts";

const { id } = defineProps<{ id: OperatorId }>();
const deck = useDeck();
const { position } = useTable();

const archetypeOf = (operator: OperatorId) => deck.value.operators.get(operator).archetype;
/** Teammates of one archetype wear the emblems of their own cards, so that they can be told apart. */
const own = computed(() => {
  const alike = position.value.team.filter((member) => archetypeOf(member.id) === archetypeOf(id));
  return alike.length > 1 ? withEmblem(operatorLook(deck.value, id), deck.value.operators.get(id).emblem) : undefined;
});
</script>

<template>
  <ArchetypeBadge :archetype="archetypeOf(id)" :own :title="callsign(deck, id)" />
</template>
