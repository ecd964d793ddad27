<script setup lang="ts">
import AppIcon from "../ui/AppIcon.vue";
import type { LookBack } from "./look-back.ts";

defineProps<{ lookBack: LookBack }>();
</script>

<template>
  <button
    v-if="lookBack.allowed && lookBack.at === null && !lookBack.over"
    class="icon-btn"
    aria-label="Look back"
    title="Look back"
    @click="lookBack.seek(lookBack.length - 1)"
  >
    <AppIcon name="history" />
  </button>
</template>
