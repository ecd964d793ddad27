<script setup lang="ts">
import { sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/live";
import AppIcon from "../ui/AppIcon.vue";

defineProps<{ timed?: boolean }>();
</script>

<template>
  <p class="row" role="alert">
    <AppIcon name="wifi-off" />{{ sentencesText([t("offline"), timed && t("offline.timed")]) }}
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
