<script setup lang="ts">
import AppIcon from "../ui/AppIcon.vue";
import CopyButton from "../ui/CopyButton.vue";
import { downloadRecord } from "./download.ts";
import type { LookBack } from "./look-back.ts";

defineProps<{ lookBack: LookBack; link?: string | null; fileName: string }>();
</script>

<template>
  <div class="buttons">
    <button class="btn small" @click="lookBack.seek(lookBack.first)"><AppIcon name="play" solid />Replay</button>
    <CopyButton v-if="link" class="small" :link>Copy link</CopyButton>
    <button class="btn small" @click="downloadRecord(lookBack.record, fileName)">
      <AppIcon name="download" />Download
    </button>
    <RouterLink class="btn small" to="/"><AppIcon name="house" />Home</RouterLink>
  </div>
</template>

<style scoped>
.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: 10px 8px;
}
.buttons > * {
  flex: 1 1 40%;
  white-space: nowrap;
}
</style>
