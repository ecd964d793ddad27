<script setup lang="ts">
import { t } from "@hvt/text/words/solver";
import { solverFailed } from "./solver.ts";
</script>

<template>
  <span v-if="solverFailed">{{ t("failed") }}</span>
  <span v-else
    ><slot>{{ t("working") }}</slot></span
  >
</template>
