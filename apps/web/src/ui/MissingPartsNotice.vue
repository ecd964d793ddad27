<script setup lang="ts">
import AppIcon from "./AppIcon.vue";
import { missingParts } from "./lazy.ts";
</script>

<template>
  <p v-if="missingParts" class="row" role="alert">
    <AppIcon name="wifi-off" />Part of the site could not be loaded. It will load when the connection is back.
  </p>
</template>

<style scoped>
p {
  position: sticky;
  z-index: 8;
  top: 0;
  justify-content: center;
  padding: 6px 12px;
  background: var(--lit);
  color: #fff;
  font-weight: 700;
}
</style>
