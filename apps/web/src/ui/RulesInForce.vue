<script setup lang="ts">
import { IDLE_DAYS } from "@hvt/protocol";
import { DEFAULT_OPTIONS, OPTION_NAMES, optionsInForce, presetOf, type Settings } from "@hvt/rules";
import { DIFFICULTY_NAMES } from "@hvt/text";
import { computed } from "vue";
import { useDeck } from "./deck.ts";
import { clockText, difficultyText, OPTION_WORDING, PRESET_NAMES } from "./wording.ts";

const { settings, aids = null } = defineProps<{ settings: Settings; clock?: number | null; aids?: boolean | null }>();
const deck = useDeck();

const preset = computed(() => presetOf(settings));
const changed = computed(() => OPTION_NAMES.filter((name) => optionsInForce(settings)[name] !== DEFAULT_OPTIONS[name]));
</script>

<template>
  <div class="rules">
    <p>
      <b>{{ DIFFICULTY_NAMES[settings.difficulty] }} · {{ preset ? PRESET_NAMES[preset] : "Custom" }} rules</b>
    </p>
    <p class="muted">{{ difficultyText(deck.difficulties[settings.difficulty]) }}</p>
    <p v-for="name in changed" :key="name" class="muted">{{ OPTION_WORDING[name].other }}</p>
    <p v-if="clock" class="muted">Each side has {{ clockText(clock * 1000) }} for the whole match.</p>
    <p v-else-if="clock === null" class="muted">
      No clock, but a side that does not move for {{ IDLE_DAYS }} days loses.
    </p>
    <p v-if="aids !== null && settings.mode === 'duel'" class="muted">
      {{
        aids
          ? "Aids are on: the solver may suggest a target and fill the gauntlet."
          : "Aids are off: the solver suggests nothing."
      }}
    </p>
  </div>
</template>

<style scoped>
.rules {
  display: grid;
  gap: 2px;
}
</style>
