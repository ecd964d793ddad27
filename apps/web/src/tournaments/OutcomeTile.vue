<script setup lang="ts">
import { t } from "@hvt/text/words/tournaments";
import type { Outcome } from "./facts.ts";

defineProps<{ outcome: Outcome }>();
</script>

<template>
  <span :class="outcome" role="img" :aria-label="t(`outcome.${outcome}`)" :title="t(`outcome.${outcome}`)">{{
    outcome === "playing" ? "•" : t(`letter.${outcome}`)
  }}</span>
</template>

<style scoped>
span {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 21px;
  height: 21px;
  border-radius: 5px;
  background: var(--miss);
  font: 700 13px/1 var(--display);
}
.won {
  background: var(--clear);
  color: var(--ink);
}
.drew {
  background: var(--muted);
  color: var(--ink);
}
.bye {
  border: 1px solid var(--clear);
  background: none;
  color: var(--clear);
}
.playing {
  border: 1px dashed var(--control-line);
  background: none;
  color: var(--hvt);
}
</style>
