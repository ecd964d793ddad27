<script setup lang="ts">
import AppIcon from "../ui/AppIcon.vue";

defineProps<{ timed?: boolean }>();
</script>

<template>
  <p class="row" role="alert">
    <AppIcon name="wifi-off" />You are offline. Reconnecting… Every move so far is saved.{{
      timed ? " The clock runs on, unless the server is down." : ""
    }}
  </p>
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
