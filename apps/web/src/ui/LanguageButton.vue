<script setup lang="ts">
import { t } from "@hvt/text/words/ui";
import { ref } from "vue";
import AppIcon from "./AppIcon.vue";
import { lazyPart } from "./lazy.ts";

const LanguageDialog = lazyPart(() => import("./LanguageDialog.vue"));
const isOpen = ref(false);
</script>

<template>
  <div>
    <button class="icon-btn" :aria-label="t('page.language')" :title="t('page.language')" @click="isOpen = true">
      <AppIcon name="languages" />
    </button>
    <LanguageDialog v-if="isOpen" @close="isOpen = false" />
  </div>
</template>
