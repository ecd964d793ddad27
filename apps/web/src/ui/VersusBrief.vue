<script setup lang="ts">
import { t } from "@hvt/text/words/options";
import RichText from "./RichText.ts";
</script>

<template>
  <ul :aria-label="t('versus')">
    <li><RichText :parts="t.rich('versus.targets')" /></li>
    <li><RichText :parts="t.rich('versus.numbers')" /></li>
    <li><RichText :parts="t.rich('versus.deaths')" /></li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 4px;
  margin-block: 4px;
  color: var(--muted);
}
li {
  padding-left: 8px;
  border-left: 3px solid var(--brass);
}
:deep(b) {
  color: var(--text);
}
</style>
