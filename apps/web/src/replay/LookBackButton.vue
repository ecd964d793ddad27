<script setup lang="ts">
import { t } from "@hvt/text/words/replay";
import AppIcon from "../ui/AppIcon.vue";
import type { LookBack } from "./look-back.ts";

defineProps<{ lookBack: LookBack }>();
</script>

<template>
  <button
    v-if="lookBack.allowed && lookBack.at === null && !lookBack.over"
    class="icon-btn"
    :aria-label="t('lookBack')"
    :title="t('lookBack')"
    @click="lookBack.seek(lookBack.length - 1)"
  >
    <AppIcon name="history" />
  </button>
</template>
