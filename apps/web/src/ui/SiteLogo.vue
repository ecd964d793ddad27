<script setup lang="ts">
import AppIcon from "./AppIcon.vue";
</script>

<template>
  <RouterLink to="/" aria-label="HVT home"><AppIcon name="target" /><b class="stencil">HVT</b></RouterLink>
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
