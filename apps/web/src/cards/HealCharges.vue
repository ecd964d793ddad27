<script setup lang="ts">
import { HEALS_PER_MISSION } from "@hvt/rules";
import { t } from "@hvt/text/words/cards";
import AppIcon from "../ui/AppIcon.vue";

defineProps<{ left: number }>();
</script>

<template>
  <span class="charges" role="img" :aria-label="t('heals', { left })">
    <span v-for="charge in HEALS_PER_MISSION" :key="charge" :class="{ spent: charge > left }"
      ><AppIcon :name="charge > left ? 'x' : 'plus'"
    /></span>
  </span>
</template>

<style scoped>
.charges {
  display: flex;
  gap: 3px;
}
.charges span {
  display: grid;
  place-items: center;
  width: 21px;
  height: 21px;
  border-radius: 5px;
  background: #dcfff9;
  color: #06535a;
  font-size: 17px;
}
.charges :not(.spent) > svg :deep([stroke]) {
  stroke-width: 6;
}
.charges .spent {
  border: 1.5px dashed #8fb0b3;
  background: #062b31;
  color: #b9d2d4;
  font-size: 12px;
}
</style>
