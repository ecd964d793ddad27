<script setup lang="ts">
defineProps<{ number: string; lit?: boolean }>();
</script>

<template>
  <li :class="{ lit }" :aria-current="lit || undefined">
    <slot /><b>{{ number }}</b>
  </li>
</template>

<style scoped>
li {
  --die: var(--soft-ink);
  --pip: var(--paper);
  display: flex;
  flex: 1 1 auto;
  align-items: center;
  gap: 8px;
  min-height: 20px;
  padding: 0 8px;
  color: var(--soft-ink);
  transition: margin 200ms var(--ease);
}
li + li {
  border-top: 1px solid var(--paper-line);
}
li :slotted(.clipped) {
  display: -webkit-box;
  line-height: 1.15;
  hyphens: auto;
  overflow-wrap: anywhere;
  white-space: normal;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
b {
  margin-left: auto;
  font: 700 1.28em/1 var(--display);
}
li.lit {
  --die: #fff;
  --pip: var(--lit);
  flex-grow: 1.6;
  min-height: 30px;
  margin: 1px -20px 0 -4px;
  padding: 0 14px 0 10px;
  border: 0;
  border-radius: 7px;
  background: var(--lit);
  box-shadow: 0 4px 14px #0007;
  color: #fff;
  font-size: 1.12em;
  font-weight: 700;
}
.lit b {
  font-size: 1.7em;
}
@media (width < 900px) {
  li {
    gap: 6px;
    padding: 0 4px;
    font-size: 13px;
  }
  li.lit {
    margin: 1px -10px 0 -2px;
    padding: 0 9px 0 6px;
    font-size: 14px;
  }
}
</style>
