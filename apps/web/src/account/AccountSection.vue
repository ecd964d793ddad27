<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <section class="panel stack" :aria-label="title">
    <h2 class="heading">{{ title }}</h2>
    <slot />
  </section>
</template>

<style scoped>
section {
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  padding: 20px;
  font-size: 15px;
}
@media (width < 900px) {
  section {
    padding-inline: 14px;
  }
}
</style>
