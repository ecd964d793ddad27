<script setup lang="ts">
import type { Variable } from "@hvt/rules";

defineProps<{ variable: Variable }>();
</script>

<template>
  <small v-if="variable.tag">{{ variable.tag === "crit-fail" ? "Crit fail" : "Crit heal" }}</small>
</template>

<style scoped>
small {
  flex: none;
  padding: 0 4px;
  border: 1px solid;
  border-radius: 3px;
  font: 700 12px/15px var(--display);
  text-transform: uppercase;
}
</style>
