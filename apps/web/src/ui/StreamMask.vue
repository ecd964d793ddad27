<script setup lang="ts">
import { t } from "@hvt/text/words/settings";
import { preferences } from "../device/preferences.ts";
import { useMask } from "./peek.ts";
import PeekButton from "./PeekButton.vue";

/** Keeps its content off the page of a player who streams, until they peek. */
defineProps<{ what: "code" | "link" }>();
const { masked, peeking } = useMask();
</script>

<template>
  <slot v-if="!masked" />
  <p v-if="preferences.streaming" class="mask row">
    <span>{{ masked ? t(`stream.masked.${what}`) : t(`stream.shown.${what}`) }}</span>
    <PeekButton v-model="peeking" />
  </p>
</template>

<style scoped>
.mask {
  justify-content: space-between;
  padding: 10px 10px 14px 14px;
  border: 1px solid var(--secret);
  border-radius: 9px;
  background: var(--secret-stripes);
  color: var(--secret-text);
  font-size: 16px;
}
.btn {
  flex: none;
}
</style>
