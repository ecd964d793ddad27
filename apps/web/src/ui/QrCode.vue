<script setup lang="ts">
import { encode } from "uqr";
import { computed } from "vue";

const { text } = defineProps<{ text: string; label: string }>();

const code = computed(() => {
  const { size, data } = encode(text, { border: 3 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return { size, path };
});
</script>

<template>
  <svg :viewBox="`0 0 ${code.size} ${code.size}`" role="img" :aria-label="label" shape-rendering="crispEdges">
    <path :d="code.path" />
  </svg>
</template>

<style scoped>
svg {
  width: 176px;
  border-radius: 9px;
  background: #fffaf0;
  fill: var(--ink);
}
</style>
