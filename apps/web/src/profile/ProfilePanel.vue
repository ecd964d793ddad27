<script setup lang="ts">
defineProps<{
  title: string;
  /** Which contests its figures cover. */
  covers: string;
}>();
</script>

<template>
  <section class="panel stack" :aria-label="title">
    <header>
      <h2 class="heading">{{ title }}</h2>
      <p class="muted">{{ covers }}</p>
    </header>
    <slot />
  </section>
</template>

<style scoped>
section {
  padding: 14px 16px 16px;
}
header p {
  margin-top: 2px;
  font-size: 13px;
}
</style>
