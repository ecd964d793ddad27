<script setup lang="ts">
import { t } from "@hvt/text/words/ui";
import AppIcon from "./AppIcon.vue";
import { missingParts } from "./lazy.ts";
</script>

<template>
  <p v-if="missingParts" class="row" role="alert"><AppIcon name="wifi-off" />{{ t("trouble.parts") }}</p>
</template>

<style scoped>
p {
  position: sticky;
  z-index: 8;
  top: 0;
  justify-content: center;
  padding: 6px 12px;
  background: var(--lit);
  color: #fff;
  font-weight: 700;
}
</style>
