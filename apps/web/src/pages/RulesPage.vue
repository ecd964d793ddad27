<script setup lang="ts">
import RulesText from "../reference/RulesText.vue";
import SitePage from "../ui/SitePage.vue";
</script>

<template>
  <SitePage title="Rules" :width="1000">
    <div class="stack">
      <h1 class="page-title">The rules</h1>
      <RulesText />
    </div>
  </SitePage>
</template>
