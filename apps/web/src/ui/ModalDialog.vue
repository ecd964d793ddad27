<script setup lang="ts">
import { t as common } from "@hvt/text/words/common";
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from "vue";
import AppIcon from "./AppIcon.vue";
import { useCloseOnBack } from "./back.ts";

const { width = 480 } = defineProps<{ title: string; width?: number }>();
const emit = defineEmits<{ close: [] }>();

const dialog = useTemplateRef<HTMLDialogElement>("dialog");
const titleId = useId();

useCloseOnBack(() => emit("close"));
onMounted(() => dialog.value?.showModal());
// Closing before it leaves the page hands the focus back to where it was.
onBeforeUnmount(() => dialog.value?.close());
</script>

<template>
  <dialog
    ref="dialog"
    class="panel moves"
    :style="{ '--width': `${width / 16}rem` }"
    :aria-labelledby="titleId"
    @close="emit('close')"
    @pointerdown.self="emit('close')"
    @keydown.stop
  >
    <div class="sheet">
      <h2 :id="titleId" class="heading">{{ title }}</h2>
      <div class="stack"><slot /></div>
      <button class="icon-btn" :aria-label="common('close')" @click="emit('close')"><AppIcon name="x" /></button>
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: min(var(--width), 100vw - 16px);
  max-width: none;
  max-height: calc(100dvh - 16px);
  margin: auto;
  padding: 0;
  border-color: var(--line);
  box-shadow: 0 24px 64px #000c;
  color: var(--text);
  font: 500 14px/1.3 var(--body);
  font-variant-ligatures: none;
  white-space: normal;
  text-align: start;
  animation: fade-in 150ms;
}
dialog::backdrop {
  background: #04080acc;
}
.sheet {
  --side: 20px;
  display: flex;
  flex-direction: column;
}
.stack {
  gap: 16px;
  padding: 6px var(--side) 20px;
}
h2 {
  padding: 20px calc(var(--side) + 36px) 10px var(--side);
  background: var(--panel);
  font-size: 26px;
}
/* It is drawn beside the title, and comes last so that the focus starts on the dialog's own controls. */
.icon-btn {
  z-index: 4;
  order: -1;
  align-self: end;
  margin: 11px 10px -55px 0;
}
@media (width < 900px) {
  .sheet {
    --side: 14px;
  }
}
@media (height >= 480px) {
  dialog {
    scroll-padding-top: 64px;
  }
  h2 {
    position: sticky;
    z-index: 3;
    top: 0;
  }
  .icon-btn {
    position: sticky;
    top: 11px;
  }
}
</style>
