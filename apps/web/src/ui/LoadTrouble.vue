<script setup lang="ts">
import { t } from "@hvt/text/words/ui";
import AppIcon from "./AppIcon.vue";
</script>

<template>
  <p class="row error" role="alert">
    <AppIcon name="wifi-off" /><span><slot /> {{ t("trouble.server") }}</span>
  </p>
</template>
