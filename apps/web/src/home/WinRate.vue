<script setup lang="ts">
import type { Difficulty, Mode, Preset } from "@hvt/rules";
import { BALANCE } from "@hvt/solver/balance";
import { DIFFICULTY_NAMES } from "@hvt/text";
import { percent, PRESET_NAMES } from "../ui/wording.ts";

const { preset } = defineProps<{ mode: Mode; difficulty: Difficulty; preset: Preset | null }>();
</script>

<template>
  <p class="muted" data-testid="win-rate">
    With best play and no hidden cards, the operators win
    <b>{{ percent(BALANCE[difficulty][mode === "duel" ? "duel" : "solo"][preset ?? "standard"].winRate) }}</b>
    of {{ DIFFICULTY_NAMES[difficulty] }} {{ mode === "duel" ? "duels" : "missions"
    }}{{ preset ? "" : ` under ${PRESET_NAMES.standard} rules` }}.
  </p>
</template>

<style scoped>
p {
  font-size: 13px;
}
b {
  color: var(--text);
}
</style>
