<script setup lang="ts">
import { notice } from "./notice.ts";
</script>

<template>
  <div role="status">
    <p v-if="notice" class="moves">{{ notice.text }}</p>
  </div>
</template>

<style scoped>
p {
  position: fixed;
  z-index: 30;
  inset: 64px 12px auto;
  width: fit-content;
  max-width: 560px;
  margin: auto;
  padding: 12px 16px;
  border-radius: 9px;
  background: var(--paper);
  box-shadow: var(--card-shadow);
  color: var(--ink);
  font-size: 16px;
  pointer-events: none;
  animation: fade-in 200ms;
}
</style>
