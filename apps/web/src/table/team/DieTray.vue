<script setup lang="ts">
import { computed } from "vue";
import DieCube from "../../art/DieCube.vue";
import { useTable } from "../state/table.ts";

const { rolling, face, record } = useTable();
const die = computed(() => face.value ?? record.value.steps.findLast((step) => step.type === "roll")?.die ?? 5);
</script>

<template>
  <div class="tray"><DieCube :die :class="{ tumbling: rolling && !rolling.landed }" /></div>
</template>

<style scoped>
.tray {
  display: grid;
  place-items: center;
  aspect-ratio: 1;
  border-radius: 50%;
  background: radial-gradient(#2a3a34, #0a1113 72%);
  box-shadow:
    inset 0 4px 16px #000,
    0 0 0 2px var(--line),
    0 0 0 7px var(--panel),
    0 0 0 8px var(--panel-line);
}
svg {
  width: 74%;
}
.tumbling {
  animation: tumble var(--pace-tumble) var(--ease);
}
@keyframes tumble {
  from {
    rotate: -720deg;
    scale: 0.7;
    translate: -30% -35%;
  }
  45% {
    scale: 1.15;
    translate: 10% -12%;
  }
}
@media (width < 900px) {
  .tray {
    width: 54px;
    background: none;
    box-shadow: none;
  }
  svg {
    width: 100%;
  }
}
</style>
