<script setup lang="ts">
import { needsText } from "@hvt/rules";

defineProps<{ needs: number }>();
</script>

<template>
  <b :class="needs >= 6 ? 'six' : needs === 5 ? 'five' : 'low'">{{ needsText(needs) }}</b>
</template>

<style scoped>
b {
  flex: none;
  width: 27px;
  border-radius: 4px;
  color: var(--ink);
  font: 700 16px/20px var(--display);
  text-align: center;
}
.low {
  border-radius: 11px;
  background: var(--paper);
  box-shadow: inset 0 0 0 1.5px #6b6656;
}
.five {
  background: #f5ad6b;
}
.six {
  background: #8f1a13;
  color: #fff;
}
</style>
