<template>
  <div class="row" role="status"><slot /></div>
</template>

<style scoped>
div {
  flex: none;
  justify-content: center;
  gap: 12px;
  padding: 8px 12px 10px;
  border-bottom: 1px solid var(--line);
  background: var(--raised);
  font-size: 16px;
  overflow-wrap: anywhere;
}
div :slotted(.btn) {
  flex: none;
}
@media (width < 900px) {
  div {
    gap: 8px;
    font-size: 14px;
  }
}
</style>
