<script setup lang="ts">
import { ICONS, type IconName } from "./icons.ts";

defineProps<{ name: IconName; solid?: boolean }>();
</script>

<template>
  <component :is="ICONS[name]" :class="{ solid }" aria-hidden="true" />
</template>

<style scoped>
svg {
  vertical-align: -0.14em;
}
svg :deep([stroke]) {
  stroke-width: 2.5;
}
.solid :deep(*) {
  fill: currentColor;
}
</style>
