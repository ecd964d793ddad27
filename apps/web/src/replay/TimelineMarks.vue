<script setup lang="ts">
import type { Decision } from "@hvt/solver";
import GradeMark from "../table/result/GradeMark.vue";

defineProps<{ decisions: readonly Decision[]; first: number; length: number }>();
defineEmits<{ seek: [steps: number] }>();
</script>

<template>
  <div class="marks" aria-hidden="true" data-testid="marks">
    <GradeMark
      v-for="{ step, grade } in decisions"
      :key="step"
      :grade
      shape-only
      :class="grade"
      :style="{ left: `${((step - first) / Math.max(1, length - first)) * 100}%` }"
      @click="$emit('seek', step)"
    />
  </div>
</template>

<style scoped>
/* The slider's thumb stops half its own width short of each end. */
.marks {
  position: absolute;
  inset: 7px 8px auto;
}
.marks > * {
  position: absolute;
  font-size: 12px;
  translate: -50% -50%;
  cursor: pointer;
}
.marks > :is(.slip, .blunder) {
  z-index: 1;
  font-size: 15px;
}
</style>
