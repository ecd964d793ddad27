<script setup lang="ts">
import { t } from "@hvt/text/words/broadcast";
import { useEventListener, useTimeout } from "@vueuse/core";
import { loadEmblems } from "../art/emblems.ts";
import LanguageButton from "../ui/LanguageButton.vue";
import { useOverlay } from "./overlay.ts";

const IDLE_MS = 3000;
const overlay = useOverlay();
const { ready: idle, start: wake } = useTimeout(IDLE_MS, { controls: true });
useEventListener(["pointermove", "pointerdown"], () => wake());

const canFill = document.fullscreenEnabled;
const toggle = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
void loadEmblems();
</script>

<template>
  <main class="screen" :class="{ overlay, idle }">
    <slot />
    <nav v-if="!overlay" class="row panel" :aria-label="t('title')">
      <slot name="controls" />
      <LanguageButton />
      <button v-if="canFill" class="btn small" @click="toggle">{{ t("fullScreen") }}</button>
    </nav>
  </main>
</template>

<style>
/* Drawn for 1600 by 900, and scaled to the screen. */
@media (width >= 900px) {
  html:has(main.screen) {
    font-size: min(1vw, 100vh / 56.25);
  }
}
/* A dark colour scheme would make the browser paint the canvas. */
html:has(main.overlay) {
  overflow: hidden;
  color-scheme: light;
}
body:has(main.overlay) {
  background: none;
}
body:has(main.overlay) .scenery {
  display: none;
}
</style>

<style scoped>
.screen {
  --edge: 32px;
  display: flex;
  flex-direction: column;
  min-height: 100dvh;
  overflow-x: clip;
}
.overlay {
  pointer-events: none;
}
nav {
  flex-wrap: wrap;
  justify-content: center;
  padding: 8px 8px 12px;
}
@media (width >= 900px) {
  .screen {
    height: 100dvh;
    overflow: clip;
  }
  nav {
    position: fixed;
    z-index: 9;
    right: 16px;
    bottom: 16px;
    transition: opacity 300ms;
  }
  .idle {
    cursor: none;
  }
  .idle nav:not(:has(:focus-visible)) {
    opacity: 0;
  }
}
@media (width < 900px) {
  .screen {
    --edge: 8px;
  }
}
</style>
