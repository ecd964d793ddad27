<script setup lang="ts">
import { t } from "@hvt/text/words/ui";
import { useTemplateRef, watch } from "vue";
import AppIcon from "./AppIcon.vue";
import { notice } from "./notice.ts";
import UnbrokenFlags from "./UnbrokenFlags.ts";

const toast = useTemplateRef<HTMLElement>("toast");

// A popover that is shown afresh lies above any open dialog.
watch(notice, (now) => {
  toast.value?.togglePopover(false);
  if (now) toast.value?.togglePopover(true);
});
</script>

<template>
  <div role="status">
    <p ref="toast" class="moves" popover="manual">
      <UnbrokenFlags v-if="notice" :text="notice.word()" /><button
        v-if="notice"
        class="icon-btn"
        :aria-label="t('dismiss')"
        @click="notice = null"
      >
        <AppIcon name="x" />
      </button>
    </p>
  </div>
</template>

<style scoped>
p {
  inset: calc(var(--header-height) + var(--notices-height) + 8px) 12px auto;
  max-width: 560px;
  margin: auto;
  padding: 12px 44px 12px 16px;
  border: 1px solid transparent;
  border-radius: 9px;
  background: var(--paper);
  box-shadow: var(--card-shadow);
  color: var(--ink);
  font-size: 16px;
  pointer-events: none;
  animation: fade-in 200ms;
}
.icon-btn {
  position: absolute;
  top: 0;
  right: 0;
  outline-color: var(--ink);
  outline-offset: -4px;
  pointer-events: auto;
}
.icon-btn:not(:hover) {
  color: var(--ink);
}
/* Away from the table the top of the page holds the navigation, whose height varies. */
body:not(:has(.table)) p {
  inset: auto 12px max(var(--dock-height) + 16px, env(safe-area-inset-bottom));
}
</style>
