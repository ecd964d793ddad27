<script setup lang="ts">
import type { Outcome } from "@hvt/rules";
import { OUTCOMES } from "../../rolls/outcomes.ts";
import AppIcon from "../../ui/AppIcon.vue";

defineProps<{ outcome: Outcome }>();
</script>

<template>
  <span class="stamp" :class="outcome"
    ><AppIcon :name="OUTCOMES[outcome].icon" :solid="OUTCOMES[outcome].solid" /><span>{{
      OUTCOMES[outcome].word
    }}</span></span
  >
</template>

<style scoped>
.stamp {
  display: flex;
  align-items: center;
  gap: 5px;
  padding: 2px 9px;
  border: 2px solid var(--ink);
  border-radius: 5px;
  background: var(--clear);
  color: var(--ink);
  font: 700 16px/20px var(--display);
  letter-spacing: 0.08em;
  text-transform: uppercase;
  rotate: -5deg;
}
.wound {
  background: var(--wound);
}
.crit {
  background: var(--crit);
}
.kia {
  border-color: var(--kia-line);
  background: var(--kia);
  color: #ffb0a4;
}
@container card (width < 100px) {
  .stamp {
    padding: 3px;
    border-radius: 50%;
    font-size: 14px;
  }
  .stamp span {
    position: absolute;
    width: 1px;
    overflow: hidden;
    white-space: nowrap;
    clip-path: inset(50%);
  }
}
</style>
