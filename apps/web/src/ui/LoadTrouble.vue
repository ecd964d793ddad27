<script setup lang="ts">
import AppIcon from "./AppIcon.vue";
</script>

<template>
  <p class="row error" role="alert">
    <AppIcon name="wifi-off" /><span><slot /> The server is not answering. Trying again…</span>
  </p>
</template>
