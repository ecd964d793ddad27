<script setup lang="ts">
import { t } from "@hvt/text/words/print";
import AppIcon from "../ui/AppIcon.vue";
import type { Kind } from "./faces.ts";

defineProps<{ kind: Kind; lowInk: boolean }>();

const ICONS = {
  operator: "team",
  target: "target",
  challenge: "triangle-alert",
  scenario: "flag",
  rules: "scroll-text",
} as const;
</script>

<template>
  <div class="back" :class="[kind, { plain: lowInk }]">
    <span class="stencil">HVT</span>
    <span class="seal"><AppIcon :name="ICONS[kind]" /></span>
    <b>{{ t(`kinds.${kind}`) }}</b>
  </div>
</template>

<style scoped>
.back {
  display: grid;
  grid-template-rows: 1fr auto 1fr;
  place-items: center;
  border-radius: 2mm;
  outline: 0.3mm solid;
  outline-offset: -2mm;
  background: var(--ground);
  color: var(--brass);
}
.operator {
  --ground: #123b40;
}
.target {
  --ground: #241c10;
}
.challenge {
  --ground: #4a1214;
}
.scenario {
  --ground: #26361c;
}
.rules {
  --ground: #283539;
}
.plain {
  outline: none;
  background: none;
  color: #888;
}
.stencil {
  font-size: 30pt;
}
.seal {
  display: grid;
  place-items: center;
  width: 32mm;
  height: 32mm;
  border: 0.5mm solid;
  border-radius: 50%;
  font-size: 20mm;
}
.plain .seal {
  font-size: 12mm;
}
b {
  font: 700 16pt var(--display);
  letter-spacing: 0.12em;
  text-transform: uppercase;
}
</style>
