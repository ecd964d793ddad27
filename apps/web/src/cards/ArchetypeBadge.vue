<script setup lang="ts">
import type { Archetype } from "@hvt/rules";
import { emblem } from "../art/emblems.ts";
import { paletteStyle } from "../art/look.ts";
import { ARCHETYPE_LOOKS } from "../art/operator-looks.ts";

defineProps<{ archetype: Archetype }>();
</script>

<template>
  <span :style="paletteStyle(ARCHETYPE_LOOKS[archetype].palette)" aria-hidden="true"
    ><component :is="emblem(ARCHETYPE_LOOKS[archetype].emblem)"
  /></span>
</template>

<style scoped>
span {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--badge, 20px);
  height: var(--badge, 20px);
  border-radius: 50%;
  background: var(--dark);
  box-shadow: 0 0 0 1.5px var(--mid);
  color: var(--light);
  font-size: calc(var(--badge, 20px) * 0.72);
}
</style>
