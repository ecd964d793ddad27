<script setup lang="ts">
import type { Archetype } from "@hvt/rules";
import { emblem } from "../art/emblems.ts";
import { paletteStyle, type Look } from "../art/look.ts";
import { ARCHETYPE_LOOKS } from "../art/operator-looks.ts";

defineProps<{
  archetype: Archetype;
  /** One operator's look, shown in place of the archetype's. */
  own?: Look;
}>();
</script>

<template>
  <span :class="{ day: own && !own.night }" :style="paletteStyle(ARCHETYPE_LOOKS[archetype].palette)" aria-hidden="true"
    ><component :is="emblem((own ?? ARCHETYPE_LOOKS[archetype]).emblem)"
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
.day {
  background: var(--light);
  color: var(--dark);
}
</style>
