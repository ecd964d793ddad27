<script setup lang="ts">
import { ARCHETYPES, type Archetype } from "@hvt/rules";
import { ARCHETYPE_NAMES } from "@hvt/text";
import { emblem } from "../../art/emblems.ts";
import { paletteStyle } from "../../art/look.ts";
import { ARCHETYPE_LOOKS } from "../../art/operator-looks.ts";

defineProps<{ label: string; chosen: readonly Archetype[] }>();
defineEmits<{ press: [archetype: Archetype] }>();
</script>

<template>
  <fieldset>
    <legend class="caption">{{ label }}</legend>
    <div>
      <button
        v-for="archetype in ARCHETYPES"
        :key="archetype"
        type="button"
        :style="paletteStyle(ARCHETYPE_LOOKS[archetype].palette)"
        :aria-pressed="chosen.includes(archetype)"
        @click="$emit('press', archetype)"
      >
        <component :is="emblem(ARCHETYPE_LOOKS[archetype].emblem)" aria-hidden="true" />
        {{ ARCHETYPE_NAMES[archetype].short }}
      </button>
    </div>
  </fieldset>
</template>

<style scoped>
div {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}
button {
  display: grid;
  flex: 1 0 17%;
  place-content: center;
  justify-items: center;
  gap: 2px;
  min-height: 52px;
  padding: 0 1px;
  white-space: nowrap;
  border: 1px solid var(--line);
  border-radius: 7px;
  background: #0a1113;
  color: var(--muted);
  font: 600 14px/1 var(--display);
}
button:hover {
  border-color: var(--mid);
}
svg {
  width: 24px;
  height: 24px;
}
button[aria-pressed="true"] {
  border-color: var(--mid);
  background: var(--light);
  color: var(--dark);
}
@container (width >= 600px) {
  button {
    flex-basis: 0;
    font-size: 13px;
  }
}
</style>
