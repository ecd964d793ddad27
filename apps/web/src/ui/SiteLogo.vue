<script setup lang="ts">
import { t } from "@hvt/text/words/ui";
import AppIcon from "./AppIcon.vue";
</script>

<template>
  <RouterLink to="/" :aria-label="t('page.logo')"><AppIcon name="target" /><b class="stencil logo">HVT</b></RouterLink>
</template>

<style scoped>
a {
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 44px;
  color: var(--text);
  font-size: 28px;
  letter-spacing: 0.03em;
  text-decoration: none;
}
svg {
  color: var(--hvt);
}
</style>
