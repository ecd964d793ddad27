<script setup lang="ts">
import { useTemplateRef } from "vue";
import { useBarHeight } from "../../ui/pinned.ts";

useBarHeight("dock", useTemplateRef<HTMLElement>("dock"));
</script>

<template>
  <div class="room">
    <div ref="dock" class="dock"><slot /></div>
  </div>
</template>

<style scoped>
.room {
  flex: none;
  height: var(--dock-height);
}
.dock {
  position: fixed;
  z-index: 5;
  inset: auto 0 0;
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 8px var(--edge) max(12px, env(safe-area-inset-bottom));
  border-top: 1px solid #22333a;
  background: var(--bar);
}
.dock :slotted(.go) {
  min-width: 240px;
}
@media (width < 900px) {
  .dock {
    gap: 8px;
  }
  .dock :slotted(.go) {
    flex: 1;
    min-width: 0;
    padding-inline: 8px;
    font-size: 21px;
  }
}
@media (width < 400px) {
  .dock :slotted(.go:not(:lang(en))) {
    gap: 4px;
    font-size: 18px;
  }
}
@media (height < 480px) {
  .dock {
    padding-block: 4px max(8px, env(safe-area-inset-bottom));
  }
  .dock :slotted(.btn) {
    min-height: 44px;
  }
}
</style>
