<script setup lang="ts">
import { solverFailed } from "./solver.ts";
</script>

<template>
  <span v-if="solverFailed">The solver could not be loaded. Trying again…</span>
  <span v-else><slot>Working it out…</slot></span>
</template>
