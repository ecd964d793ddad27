<script setup lang="ts">
import type { Side } from "@hvt/rules";
import AppIcon from "./AppIcon.vue";

defineProps<{ side: Side }>();
</script>

<template>
  <span :class="side"><AppIcon :name="side === 'hvt' ? 'target' : 'team'" /></span>
</template>

<style scoped>
span {
  display: grid;
  flex: none;
  place-items: center;
  width: 32px;
  height: 32px;
  border: 1.5px solid;
  border-radius: 50%;
  background: #0d3537;
  color: var(--operators);
  font-size: 19px;
}
.hvt {
  background: #4a1214;
  color: var(--hvt);
}
</style>
