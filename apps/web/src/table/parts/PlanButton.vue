<script setup lang="ts">
import { t } from "@hvt/text/words/table";
import { ref } from "vue";
import AppIcon from "../../ui/AppIcon.vue";
import ModalDialog from "../../ui/ModalDialog.vue";
import NumberGrid from "./NumberGrid.vue";
import type { PlannedCard } from "./numbers.ts";

defineProps<{ cards: readonly PlannedCard[] }>();
const open = ref(false);
</script>

<template>
  <button class="btn" data-plan :aria-label="t('plan.title')" @click="open = true">
    <AppIcon class="wide-only" name="eye" /><span class="phone-only">{{ t("plan.short") }}</span
    ><span class="wide-only">{{ t("plan.title") }}</span>
  </button>
  <ModalDialog v-if="open" :title="t('plan.title')" :width="560" @close="open = false">
    <p>{{ t("plan.how") }}</p>
    <NumberGrid :cards />
  </ModalDialog>
</template>

<style scoped>
.btn {
  flex: none;
  gap: 0.3em;
}
@media (width < 900px) {
  .btn {
    padding-inline: 9px;
  }
}
</style>
