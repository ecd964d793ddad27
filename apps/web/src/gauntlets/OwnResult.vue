<script setup lang="ts">
import type { GauntletAnswer, RunResult } from "@hvt/protocol";
import { t } from "@hvt/text/words/gauntlets";
import { runAccuracy } from "./run-accuracy.ts";

defineProps<{ gauntlet: GauntletAnswer; result: RunResult }>();
</script>

<template>
  <p role="status">
    <template v-if="!gauntlet.yours?.onBoard">{{ t("offBoard") }}</template>
    <b v-else-if="result.assessed">{{ t("place", { place: gauntlet.yours.place ?? 0, count: gauntlet.count }) }}</b>
    {{ t("ownAccuracy", { accuracy: runAccuracy(result) }) }}
  </p>
</template>
