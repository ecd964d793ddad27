<script setup lang="ts">
import { ref } from "vue";
import { preferences } from "../device/preferences.ts";
import ModalDialog from "./ModalDialog.vue";
import NameField from "./NameField.vue";
import NotifySwitch from "./NotifySwitch.vue";
import SegmentedChoice from "./SegmentedChoice.vue";

const SPEEDS = [
  ["normal", "Normal"],
  ["fast", "Fast"],
  ["instant", "Instant"],
] as const;
const hadTerms = ref(preferences.knownTerms.length > 0);
</script>

<template>
  <ModalDialog title="Settings" :width="440">
    <SegmentedChoice v-model="preferences.speed" label="Animation speed" :choices="SPEEDS" />
    <div>
      <label class="check"><input v-model="preferences.sound" type="checkbox" />Sound</label>
      <label class="check"
        ><input v-model="preferences.hints" type="checkbox" />Hint button, in solo, co-op and bot games</label
      >
      <label class="check"><input v-model="preferences.oddsBar" type="checkbox" />Odds bar</label>
      <label class="check"
        ><input v-model="preferences.autoVariables" type="checkbox" />Play the variable for me when all six are the same
        for the team</label
      >
      <NotifySwitch />
    </div>
    <NameField />
    <button
      v-if="hadTerms"
      class="btn small"
      :aria-disabled="!preferences.knownTerms.length"
      @click="preferences.knownTerms = []"
    >
      Explain the terms again
    </button>
  </ModalDialog>
</template>
