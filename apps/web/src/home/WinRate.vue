<script setup lang="ts">
import type { Difficulty, Mode, Preset } from "@hvt/rules";
import { winRateOf } from "@hvt/solver/balance";
import { DIFFICULTY_NAMES } from "@hvt/text";
import { t } from "@hvt/text/words/newMatch";
import RichText from "../ui/RichText.ts";
import { percent } from "../ui/wording.ts";

defineProps<{ mode: Mode; difficulty: Difficulty; preset: Preset | null }>();
</script>

<template>
  <p class="muted" data-testid="win-rate">
    <RichText
      :parts="
        t.rich('winRate', {
          rate: percent(winRateOf(difficulty, mode, preset ?? 'standard').winRate),
          difficulty: DIFFICULTY_NAMES[difficulty],
          mode,
          rules: preset ?? 'custom',
        })
      "
    />
  </p>
</template>

<style scoped>
p {
  font-size: 13px;
}
:deep(b) {
  color: var(--text);
}
</style>
