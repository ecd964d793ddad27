<script setup lang="ts">
import { t } from "@hvt/text/words/cards";
import AppIcon from "../ui/AppIcon.vue";

defineProps<{ hp: number; full: number }>();
</script>

<template>
  <span class="points">
    <span class="hearts">
      <template v-for="heart in full" :key="heart">
        <AppIcon v-if="heart <= hp" name="heart" solid />
        <AppIcon v-else class="broken moves" name="heart-off" />
      </template>
    </span>
    <span>{{ t("hp", { hp, full }) }}</span>
  </span>
</template>

<style scoped>
.points {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 6px;
  font-family: var(--display);
  font-weight: 700;
  white-space: nowrap;
}
.hearts {
  display: flex;
  gap: 2px;
  min-width: 0;
  color: #ff6552;
  font-size: 1.1em;
}
/* A deck may give a target up to six. */
.hearts svg {
  flex: 0 1 auto;
  min-width: 0;
}
.broken {
  color: #a98f8c;
  animation: break var(--pace-hold) var(--ease);
}
@keyframes break {
  from {
    color: #ff6552;
    scale: 1.8;
  }
}
</style>
