<script setup lang="ts">
import { t } from "@hvt/text/words/print";
import { useElementSize, useStyleTag } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";
import CutMarks from "./CutMarks.vue";
import FaceRows from "./FaceRows.vue";
import PrintedBack from "./PrintedBack.vue";
import PrintedCard from "./PrintedCard.vue";
import { ACROSS, CARD, PAPERS, type Paper, type Printed, type Side } from "./sheets.ts";

const { paper } = defineProps<{ sides: readonly Side[]; notes: readonly Printed[]; paper: Paper; lowInk: boolean }>();
defineEmits<{ fitted: [serial: string, needsNote: boolean] }>();

const PIXELS_PER_MM = 96 / 25.4;

useStyleTag(computed(() => `@page { size: ${paper}; margin: 0 } @page notes { margin: 15mm }`));
const { width: room } = useElementSize(useTemplateRef<HTMLElement>("root"));
const sizes = computed(() => {
  const { width, height } = PAPERS[paper];
  return {
    "--width": `${width}mm`,
    "--height": `${height}mm`,
    "--grid": `repeat(${ACROSS}, ${CARD.height}mm) / repeat(${ACROSS}, ${CARD.width}mm)`,
    "--scale": Math.min(1, room.value / (width * PIXELS_PER_MM)) || 1,
  };
});
</script>

<template>
  <div ref="root" class="print-sheets keeps-colours" :style="sizes">
    <div v-for="{ sheet, isBack, slots } in sides" :key="`${sheet} ${isBack}`" class="preview">
      <section class="sheet" :aria-label="t(isBack ? 'sheet.back' : 'sheet', { sheet })">
        <div class="grid">
          <div v-for="{ card, row, column } in slots" :key="card.serial" :style="{ gridArea: `${row} / ${column}` }">
            <PrintedBack v-if="isBack" :kind="card.face.kind" :low-ink />
            <PrintedCard v-else :card :low-ink @fitted="$emit('fitted', card.serial, $event)" />
          </div>
          <template v-if="!isBack">
            <CutMarks />
            <p class="margin">{{ t("sheet", { sheet }) }} · {{ t("sheet.credit") }}</p>
          </template>
        </div>
      </section>
    </div>
    <section v-if="notes.length > 0" class="notes" :aria-label="t('notes')">
      <h2>{{ t("notes.title") }}</h2>
      <div v-for="{ serial, face } in notes" :key="serial" :data-note="face.id">
        <h3>
          {{ serial }} · <bdi>{{ face.title }}</bdi>
        </h3>
        <p dir="auto">{{ face.subtitle }}</p>
        <FaceRows :face />
      </div>
    </section>
  </div>
</template>

<style scoped>
.print-sheets {
  color: var(--ink);
  overflow-wrap: anywhere;
  /* Unhinted, so that a line breaks on paper where it did when it was measured on the screen. */
  text-rendering: geometricPrecision;
  text-size-adjust: none;
  print-color-adjust: exact;
}
.sheet {
  display: grid;
  place-content: center;
}
.grid {
  position: relative;
  display: grid;
  grid-template: var(--grid);
}
/* The white edge forgives a crooked cut, and a printer that shifts the second side. */
.grid > div {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  padding: 2.2mm;
}
.margin {
  position: absolute;
  top: 4mm;
  left: calc(100% + 1mm);
  color: #555;
  font-size: 6pt;
  white-space: nowrap;
  writing-mode: vertical-rl;
}
.notes {
  font-size: 9pt;
}
h3 {
  margin-top: 5mm;
  break-after: avoid;
}
@media screen {
  .preview {
    width: calc(var(--width) * var(--scale));
    height: calc(var(--height) * var(--scale));
    margin: 0 auto 16px;
    overflow: hidden;
  }
  .sheet {
    width: var(--width);
    height: var(--height);
    background: #fff;
    scale: var(--scale);
    transform-origin: 0 0;
  }
  .notes {
    max-width: var(--width);
    margin-inline: auto;
    padding: calc(15mm * var(--scale));
    background: #fff;
  }
}
@media print {
  .preview + .preview {
    break-before: page;
  }
  .sheet {
    /* A browser rounds the size of the page, and a sheet that is a hair too tall would spill onto another. */
    height: calc(var(--height) - 0.5mm);
    break-inside: avoid;
  }
  .notes {
    page: notes;
    break-before: page;
  }
}
</style>

<style>
@media print {
  html:has(.print-sheets) {
    color-scheme: light;
  }
  body:has(.print-sheets) :not(:has(.print-sheets), .print-sheets, .print-sheets *) {
    display: none !important;
  }
  :has(.print-sheets) {
    display: block !important;
    max-width: none !important;
    min-height: 0 !important;
    margin: 0 !important;
    padding: 0 !important;
    background: none !important;
  }
}
</style>
