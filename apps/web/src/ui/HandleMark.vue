<script setup lang="ts">
import { t } from "@hvt/text/words/ui";
import AppIcon from "./AppIcon.vue";

defineProps<{ handle: string }>();
</script>

<template>
  <!-- A name is only ever text, so no guest's can look like this. A new tab keeps the player at their table. -->
  <RouterLink class="handle" :to="`/@${handle}`" target="_blank" :title="t('registered')">
    <AppIcon name="shield-check" /><span class="spoken">{{ `${t("registered")} ` }}</span
    ><span class="clipped" translate="no">{{ handle }}</span>
  </RouterLink>
</template>

<style scoped>
.handle {
  position: relative;
  display: inline-flex;
  align-items: center;
  gap: 0.2em;
  min-width: 0;
  max-width: 100%;
  color: var(--operators);
  font-weight: 700;
  text-decoration: none;
  vertical-align: bottom;
}
.handle:hover {
  text-decoration: underline;
}
</style>
