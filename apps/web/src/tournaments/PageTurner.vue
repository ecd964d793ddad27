<script setup lang="ts">
import { t } from "@hvt/text/words/tournaments";
import AppIcon from "../ui/AppIcon.vue";

const { size, total } = defineProps<{ size: number; total: number; what: "players" | "tables" | "places" }>();
const page = defineModel<number>({ required: true });
</script>

<template>
  <div v-if="total > size" class="row">
    <button class="icon-btn" :aria-label="t(`pages.earlier.${what}`)" :disabled="page === 0" @click="page--">
      <AppIcon name="chevron-left" />
    </button>
    <p class="muted" aria-live="polite">
      {{ t("pages.range", { first: page * size + 1, last: Math.min(total, (page + 1) * size), total }) }}
    </p>
    <button
      class="icon-btn"
      :aria-label="t(`pages.later.${what}`)"
      :disabled="(page + 1) * size >= total"
      @click="page++"
    >
      <AppIcon name="chevron-right" />
    </button>
  </div>
</template>

<style scoped>
div {
  justify-content: center;
}
button:disabled {
  background: none;
  color: var(--line);
  cursor: default;
}
</style>
