<script setup lang="ts">
import { computed } from "vue";
import ModalDialog from "../../ui/ModalDialog.vue";
import { useTable } from "../state/table.ts";
import { openHeals } from "./station.ts";

const emit = defineEmits<{ close: []; heal: []; deploy: [] }>();
const { decision, mayCommand, props } = useTable();

/** In co-op, the players whose Medics could heal, unless this one can. */
const teammates = computed(() => {
  const heals = openHeals(decision.value);
  return heals.some(mayCommand) ? "" : [...new Set(heals.map(({ medic }) => props.crew?.ownerOf(medic)))].join(" or ");
});
</script>

<template>
  <ModalDialog title="Deploy without healing?" :width="420" @close="emit('close')">
    <p>
      {{ teammates ? `${teammates} has a Medic who` : "A Medic" }} can still try a heal before this challenge. Once an
      operator deploys, that chance is gone.
    </p>
    <button v-if="teammates" class="btn teal" @click="emit('close')">Wait for the heal</button>
    <button v-else class="btn teal" @click="emit('heal')">Back to the heal</button>
    <button class="btn go" @click="emit('deploy')">Deploy anyway</button>
  </ModalDialog>
</template>
