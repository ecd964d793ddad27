<script setup lang="ts">
import CardArt from "../art/CardArt.vue";
import type { EmblemName } from "../art/emblems.ts";
import { ARCHETYPE_LOOKS } from "../art/operator-looks.ts";

defineProps<{
  title: string;
  text: string;
  emblem: EmblemName;
  colours: keyof typeof ARCHETYPE_LOOKS;
  quiet?: boolean;
}>();
</script>

<template>
  <button :class="{ quiet }">
    <CardArt class="art" plate="sun" :look="{ ...ARCHETYPE_LOOKS[colours], emblem, terrain: 'city', seed: emblem }" />
    <span
      ><b class="heading">{{ title }}</b> <span class="text">{{ text }}</span></span
    >
  </button>
</template>

<style scoped>
button {
  display: flex;
  align-items: center;
  gap: 12px;
  min-height: var(--tile-height, 108px);
  padding: 6px;
  border-radius: 12px;
  background: linear-gradient(160deg, #fbf4e2, #e4d8ba);
  box-shadow: var(--card-shadow);
  color: var(--ink);
  text-align: start;
  transition: translate 120ms var(--ease);
}
button:hover {
  translate: 0 -3px;
}
button > .art {
  flex: none;
  align-self: stretch;
  width: 34%;
  max-width: min(84px, var(--tile-height, 96px) - 12px);
  border-radius: 7px;
}
b,
.text {
  display: block;
}
.text {
  margin-top: 3px;
  color: var(--soft-ink);
  font-size: 13px;
}
.quiet {
  border: 1px solid var(--control-line);
  background: var(--raised);
  color: var(--text);
}
.quiet .text {
  color: var(--muted);
}
@media (width < 1200px) {
  button {
    gap: 8px;
    min-height: var(--tile-height, 80px);
  }
  .heading {
    font-size: 18px;
  }
  .text {
    font-size: 12px;
    line-height: 1.15;
  }
}
@media (width < 400px) {
  .quiet > .art {
    width: 27%;
  }
}
</style>
