<script setup lang="ts">
import { t } from "@hvt/text/words/print";
import DieFace from "../art/DieFace.vue";
import RichText from "../ui/RichText.ts";
import type { Face } from "./faces.ts";

defineProps<{ face: Face }>();
</script>

<template>
  <div class="rows">
    <template v-for="({ heading, rows }, index) in face.sections" :key="index">
      <div v-if="rows.length > 0" class="section">
        <p v-if="heading" class="over">{{ heading }}</p>
        <p v-for="({ dice, term, text, tag, value }, at) in rows" :key="at" class="line">
          <DieFace v-for="die in dice" :key="die" :die />
          <span>
            <RichText v-if="term && text" :parts="t.rich('row', { term, text })" />
            <b v-else-if="term">{{ term }}</b>
            <bdi v-else>{{ text }}</bdi>
          </span>
          <small v-if="tag">{{ tag }}</small>
          <b v-if="value" class="value">{{ value }}</b>
        </p>
      </div>
    </template>
    <p v-if="face.flavour" class="flavour" dir="auto">{{ face.flavour }}</p>
  </div>
</template>

<style scoped>
.rows {
  --die: none;
  --pip: #000;
}
.rows > * + * {
  margin-top: 0.3em;
  padding-top: 0.3em;
  border-top: 0.2mm solid #9a9482;
}
.over {
  color: var(--soft-ink);
  font: 700 1em/1.25 var(--display);
  letter-spacing: 0.04em;
  text-transform: uppercase;
}
.line {
  display: flex;
  align-items: center;
  gap: 0.3em;
  padding-block: 0.07em;
}
.line > span {
  flex: 1;
  min-width: 0;
}
svg {
  overflow: visible;
  font-size: 1.1em;
}
svg :deep(rect) {
  stroke: #000;
  stroke-width: 6;
}
small {
  padding: 0 0.25em;
  border: 0.15mm solid;
  border-radius: 0.5mm;
  font: 700 max(6pt, 0.8em) / 1.15 var(--display);
  text-transform: uppercase;
  white-space: nowrap;
}
.value {
  font-size: 1.15em;
  line-height: 1;
  white-space: nowrap;
}
.flavour {
  color: var(--soft-ink);
}
</style>
