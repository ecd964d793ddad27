<script setup lang="ts">
import { useIntervalFn } from "@vueuse/core";
import { ref } from "vue";
import { clockText } from "../ui/wording.ts";

defineProps<{
  /** By `Date.now()`. */
  until: number;
}>();
const now = ref(Date.now());
useIntervalFn(() => (now.value = Date.now()), 250);
</script>

<template>
  <b role="timer">{{ clockText(Math.max(0, until - Math.max(now, Date.now()))) }}</b>
</template>

<style scoped>
b {
  font-variant-numeric: tabular-nums;
}
</style>
