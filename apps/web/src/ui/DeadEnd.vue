<script setup lang="ts">
import { t as common } from "@hvt/text/words/common";
import SitePage from "./SitePage.vue";

defineProps<{ title: string; reason: string }>();
</script>

<template>
  <SitePage :title :width="520">
    <section class="panel stack">
      <h1 class="heading">{{ title }}</h1>
      <p role="alert">{{ reason }}</p>
      <slot />
      <RouterLink class="btn" to="/">{{ common("home") }}</RouterLink>
    </section>
  </SitePage>
</template>

<style scoped>
section {
  gap: 16px;
  padding: 24px;
  font-size: 17px;
}
h1 {
  font-size: 32px;
}
</style>
