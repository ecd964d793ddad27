<script setup lang="ts">
import type { Rule } from "@hvt/text";
import { t } from "@hvt/text/words/reference";

defineProps<{ rules: readonly Rule[]; ordered?: boolean }>();
</script>

<template>
  <component :is="ordered ? 'ol' : 'ul'" class="rules">
    <li v-for="{ term, text, changed } in rules" :key="term ?? text" :class="{ changed }">
      <b v-if="term">{{ t("rule.term", { term }) }}</b> {{ text }}
      <small v-if="changed" class="pill">{{ t("rule.changed") }}</small>
    </li>
  </component>
</template>

<style scoped>
.rules {
  display: grid;
  gap: 6px;
  padding-left: 24px;
  list-style: revert;
}
.changed {
  margin-left: -24px;
  padding: 6px 10px 8px 21px;
  border-left: 3px solid var(--brass);
  border-radius: 0 9px 9px 0;
  background: var(--raised);
  list-style: none;
}
.pill {
  min-height: 20px;
  background: var(--brass);
  color: var(--ink);
}
</style>
