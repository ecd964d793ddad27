<script setup lang="ts">
import { t } from "@hvt/text/words/workshop";

defineProps<{ done: number; of: number }>();
</script>

<template>
  <div class="row muted">
    <progress :value="done" :max="of" :aria-label="t('deals')" />
    <span>{{ t(done < of ? "deals.some" : "deals.all", { done, of }) }}</span>
  </div>
</template>

<style scoped>
div {
  font-size: 12px;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
progress {
  flex: 1;
  width: 90px;
  height: 4px;
  overflow: hidden;
  border: 0;
  border-radius: 2px;
  background: var(--line);
  appearance: none;
}
::-webkit-progress-bar {
  background: none;
}
::-webkit-progress-value {
  background: var(--decision);
}
::-moz-progress-bar {
  background: var(--decision);
}
</style>
