<script setup lang="ts">
import { watchPostEffect } from "vue";

const { anchor } = defineProps<{
  /** A selector for the thing that the note explains, which is outlined and brought into view. */
  anchor?: string;
  title: string;
  /** It corrects a mistake. */
  amiss?: boolean;
}>();

watchPostEffect((onCleanup) => {
  const subject = anchor ? document.querySelector(anchor) : null;
  if (!subject) return;
  subject.setAttribute("data-explained", "");
  // The note's own height is measured in the next frame, and the subject has to clear it.
  let frame = requestAnimationFrame(() => {
    frame = requestAnimationFrame(() => subject.scrollIntoView({ block: "nearest" }));
  });
  onCleanup(() => {
    cancelAnimationFrame(frame);
    subject.removeAttribute("data-explained");
  });
});
</script>

<template>
  <aside :class="{ amiss }" :aria-label="title" data-testid="note">
    <p>
      <b class="heading">{{ title }}</b> <slot />
    </p>
    <div class="buttons"><slot name="buttons" /></div>
  </aside>
</template>

<style scoped>
/* It has a row of its own, and so lies over nothing. */
aside {
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 6px var(--edge);
  border-bottom: 1px solid var(--ink);
  background: #dbe5ff;
  color: var(--ink);
  font-size: 16px;
}
.amiss {
  background: #ffd9d0;
}
p {
  flex: 1;
  min-width: 0;
}
.heading {
  margin-right: 6px;
  font-size: 1.2em;
}
.buttons {
  display: flex;
  flex: none;
  align-items: center;
  gap: 4px;
}
.buttons :slotted(.btn) {
  box-shadow: none;
}
.buttons :slotted(.icon-btn:not(:hover)) {
  color: var(--ink);
}
.buttons :slotted(:focus-visible) {
  outline-color: var(--ink);
}
:global([data-explained]) {
  border-radius: 12px;
  outline: var(--explained);
  outline-offset: 3px;
}
/* These reach the screen's edges, where a line outside them would be lost. */
:global(section[data-explained]) {
  outline-offset: -4px;
}
@media (width < 900px) {
  aside {
    gap: 6px;
    font-size: 14px;
    line-height: 1.2;
  }
}
</style>
