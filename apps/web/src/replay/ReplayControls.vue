<script setup lang="ts">
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/replay";
import { useEventListener } from "@vueuse/core";
import { ref, watchEffect } from "vue";
import AppIcon from "../ui/AppIcon.vue";

const { at, first, length, busy } = defineProps<{
  at: number;
  first: number;
  length: number;
  busy: boolean;
  /** The word for the decision at this step. */
  mark?: string;
}>();
const emit = defineEmits<{ seek: [steps: number] }>();

const AUTOPLAY_PAUSE_MS = 600;
const autoplay = ref(false);

function go(steps: number): void {
  autoplay.value = false;
  emit("seek", Math.max(first, Math.min(steps, length)));
}

function togglePlay(): void {
  if (at === length) emit("seek", first);
  autoplay.value = !autoplay.value;
}

watchEffect((onCleanup) => {
  if (!autoplay.value || busy) return;
  const next = at + 1;
  const timer = setTimeout(() => (next > length ? (autoplay.value = false) : emit("seek", next)), AUTOPLAY_PAUSE_MS);
  onCleanup(() => clearTimeout(timer));
});

useEventListener("keydown", (event) => {
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: first, End: length }[event.key];
  if (to === undefined || event.altKey || event.metaKey || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  go(to);
});
</script>

<template>
  <section data-tall class="controls" :aria-label="common('replay')">
    <div class="row transport">
      <button class="icon-btn wide-only" :aria-label="t('step.first')" @click="go(first)">
        <AppIcon name="skip-back" />
      </button>
      <button class="icon-btn" :aria-label="t('step.back')" @click="go(at - 1)"><AppIcon name="chevron-left" /></button>
      <button class="icon-btn" :aria-label="autoplay ? t('step.pause') : t('step.play')" @click="togglePlay">
        <AppIcon :name="autoplay ? 'pause' : 'play'" solid />
      </button>
      <button class="icon-btn" :aria-label="t('step.forward')" @click="go(at + 1)">
        <AppIcon name="chevron-right" />
      </button>
      <button class="icon-btn wide-only" :aria-label="t('step.last')" @click="go(length)">
        <AppIcon name="skip-forward" />
      </button>
      <div class="timeline">
        <input
          type="range"
          :aria-label="t('step.slider')"
          :min="first"
          :max="length"
          :value="at"
          :aria-valuetext="mark && t('step.marked', { step: at, mark })"
          @input="go(Number(($event.target as HTMLInputElement).value))"
        /><slot name="marks" :go />
      </div>
      <span class="count">{{ at }} / {{ length }}</span>
    </div>
    <div class="row more"><slot /></div>
  </section>
</template>

<style scoped>
.controls {
  display: flex;
  flex-wrap: wrap;
  gap: 0 20px;
  padding: 2px var(--edge);
  border-bottom: 1px solid var(--line);
  background: #101a33;
}
.transport {
  flex: 100 1 320px;
  min-width: 0;
  gap: 0;
}
.more {
  flex: auto;
  flex-wrap: wrap;
  justify-content: space-between;
}
.timeline {
  position: relative;
  display: flex;
  flex: 1;
  margin: 0 10px;
}
input {
  flex: 1;
  width: 0;
  height: 44px;
  margin: 0;
  accent-color: var(--decision);
}
.count {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
.more :slotted(.btn) {
  min-height: 40px;
  box-shadow: none;
}
@media (width < 400px) {
  .more {
    column-gap: 4px;
  }
  .more :slotted(.btn.small) {
    padding-inline: 8px;
  }
  .more :deep(label) {
    padding-inline: 4px;
  }
}
</style>
