<script setup lang="ts">
import { arrow, autoUpdate, flip, offset, shift, useFloating } from "@floating-ui/vue";
import { computed, onMounted, shallowRef, useTemplateRef, watchEffect } from "vue";

const { anchor, below } = defineProps<{
  /** A selector for the thing that the note explains. */
  anchor: string;
  title: string;
  below?: boolean;
  /** Stay at the top of the page, clear of the decision and the clock. The subject is still outlined. */
  docked?: boolean;
}>();

const subject = shallowRef<HTMLElement | null>(null);
const note = useTemplateRef<HTMLElement>("note");
const tip = useTemplateRef<HTMLElement>("tip");

const { floatingStyles, middlewareData, placement } = useFloating(subject, note, {
  strategy: "fixed",
  placement: below ? "bottom" : "top",
  middleware: [offset(14), flip(), shift({ padding: 8, crossAxis: true }), arrow({ element: tip, padding: 14 })],
  whileElementsMounted: autoUpdate,
});
const tipStyle = computed(() => ({
  left: `${middlewareData.value.arrow?.x ?? 20}px`,
  [placement.value === "top" ? "bottom" : "top"]: "-7px",
}));

onMounted(() => (subject.value = document.querySelector(anchor) ?? document.querySelector("main")));
watchEffect((onCleanup) => {
  const element = subject.value;
  element?.setAttribute("data-explained", "");
  onCleanup(() => element?.removeAttribute("data-explained"));
});
</script>

<template>
  <aside
    ref="note"
    :class="{ docked }"
    :style="docked ? undefined : floatingStyles"
    :aria-label="title"
    data-testid="note"
  >
    <span v-if="!docked" ref="tip" class="tip" :style="tipStyle" />
    <b class="heading">{{ title }}</b>
    <p><slot /></p>
    <div class="row"><slot name="buttons" /></div>
  </aside>
</template>

<style scoped>
/* Only its buttons take clicks, so a note never stands between a player and a card. */
aside {
  z-index: 10;
  display: grid;
  gap: 5px;
  width: min(380px, 100vw - 16px);
  padding: 12px 14px;
  border-radius: 12px;
  background: #dbe5ff;
  box-shadow:
    0 0 0 2px var(--ink),
    var(--card-shadow);
  color: var(--ink);
  font-size: 15px;
  pointer-events: none;
}
.heading {
  font-size: 19px;
}
.tip {
  position: absolute;
  width: 14px;
  height: 14px;
  background: #dbe5ff;
  rotate: 45deg;
}
.row {
  justify-content: end;
}
.row:empty {
  display: none;
}
.row :slotted(*) {
  pointer-events: auto;
}
.row :slotted(:focus-visible) {
  outline-color: var(--ink);
}
:global([data-explained]) {
  border-radius: 12px;
  outline: 3px dashed var(--decision);
  outline-offset: 3px;
}
.docked {
  position: fixed;
  top: 6px;
  left: var(--edge);
  grid-template-columns: 1fr auto;
  gap: 0 10px;
  width: min(620px, 100vw - 16px);
  padding: 8px 12px;
}
.docked .row {
  grid-area: 1 / 2 / 3;
}
@media (width < 900px) {
  .docked {
    top: 46px;
    font-size: 14px;
  }
}
</style>
