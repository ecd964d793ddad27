<script setup lang="ts">
import AppIcon from "../ui/AppIcon.vue";
</script>

<template>
  <p class="row" role="alert"><AppIcon name="wifi-off" />You are offline. Reconnecting… Every move so far is saved.</p>
</template>

<style scoped>
p {
  justify-content: center;
  padding: 6px 12px;
  background: var(--lit);
  color: #fff;
  font-weight: 700;
}
</style>
