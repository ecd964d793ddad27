<script setup lang="ts">
import { t } from "@hvt/text/words/ui";
import LanguageChoice from "./LanguageChoice.vue";
import ModalDialog from "./ModalDialog.vue";
</script>

<template>
  <ModalDialog :title="t('page.language')" :width="400"><LanguageChoice hide-label /></ModalDialog>
</template>
