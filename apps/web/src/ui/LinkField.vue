<script setup lang="ts">
defineProps<{ link: string; label: string }>();

function selectAll({ target }: FocusEvent): void {
  if (target instanceof HTMLInputElement) target.select();
}
</script>

<template>
  <input class="field" readonly :value="link" :aria-label="label" @focus="selectAll" />
</template>

<style scoped>
input {
  font-size: 14px;
}
</style>
