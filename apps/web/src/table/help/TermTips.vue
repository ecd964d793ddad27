<script setup lang="ts">
import { t } from "@hvt/text/words/table";
import { computed, watch } from "vue";
import { preferences } from "../../device/preferences.ts";
import { useTable } from "../state/table.ts";
import CoachNote from "./CoachNote.vue";
import { termsAt } from "./terms.ts";

const { position, playing, sending } = useTable();
const term = computed(() =>
  playing.value ? undefined : termsAt(position.value).find(({ id }) => !preferences.knownTerms.includes(id)),
);

function dismiss(): void {
  if (term.value) preferences.knownTerms.push(term.value.id);
}

// Whoever plays on with a note in view has seen it.
watch(sending, (move) => move && dismiss());
</script>

<template>
  <div role="status">
    <CoachNote v-if="term" :key="term.id" :title="term.name" :anchor="term.anchor">
      {{ term.text }}
      <template #buttons
        ><button class="btn small" @click="dismiss">{{ t("term.gotIt") }}</button></template
      >
    </CoachNote>
  </div>
</template>
