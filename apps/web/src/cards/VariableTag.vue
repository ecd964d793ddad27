<script setup lang="ts">
import type { Variable } from "@hvt/rules";
import { TAG_NAMES } from "./card-text.ts";

defineProps<{ variable: Variable }>();
</script>

<template>
  <small v-if="variable.tag">{{ TAG_NAMES[variable.tag] }}</small>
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
