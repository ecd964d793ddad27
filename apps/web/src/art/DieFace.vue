<script setup lang="ts">
import type { Die } from "@hvt/rules";
import { t } from "@hvt/text/words/cards";
import { pips } from "./pips.ts";

defineProps<{ die: Die }>();
</script>

<template>
  <svg width="1em" height="1em" viewBox="0 0 100 100" role="img" :aria-label="t('die', { die })">
    <rect width="100" height="100" rx="22" fill="var(--die, var(--text))" />
    <path :d="pips(die)" stroke="var(--pip, var(--ink))" stroke-width="21" stroke-linecap="round" />
  </svg>
</template>
