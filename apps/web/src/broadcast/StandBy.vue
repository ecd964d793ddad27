<script setup lang="ts">
import AppIcon from "../ui/AppIcon.vue";

defineProps<{ title: string }>();
</script>

<template>
  <section class="panel" role="status">
    <AppIcon name="target" />
    <h1 class="stencil">{{ title }}</h1>
    <p class="muted"><slot /></p>
    <slot name="more" />
  </section>
</template>

<style scoped>
section {
  display: grid;
  justify-items: center;
  gap: 18px;
  max-width: min(1300px, 100vw - 16px);
  margin: auto;
  padding: 40px min(72px, 5vw);
  font-size: clamp(18px, 2vw, 28px);
  text-align: center;
  overflow-wrap: anywhere;
}
svg {
  color: var(--hvt);
  font-size: 80px;
}
h1 {
  font-size: clamp(32px, 5vw, 72px);
  text-wrap: balance;
}
</style>
