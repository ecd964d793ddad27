<script setup lang="ts">
import type { Profile } from "@hvt/protocol";
import { t } from "@hvt/text/words/profile";
import { useElementSize } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";
import { dayText } from "./wording.ts";

const MARGIN = { left: 38, right: 10, top: 10, bottom: 24 };
/** With more points than this, only the last is drawn as a dot. */
const MOST_DOTS = 30;

const { history } = defineProps<{ history: Profile["history"] }>();
const { width, height } = useElementSize(useTemplateRef<HTMLElement>("frame"));

const range = computed(() => {
  const ratings = history.map(({ rating }) => rating);
  return { least: Math.min(...ratings), most: Math.max(...ratings) };
});
const ticks = computed(() => {
  const { least, most } = range.value;
  const step = [25, 50, 100].find((each) => most - least < 4 * each) ?? 250;
  const [first, last] = [
    Math.max(1000 / step, Math.ceil(least / step) - 1),
    Math.min(2000 / step, Math.floor(most / step) + 1),
  ];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
});
const floor = computed(() => height.value - MARGIN.bottom);

function yOf(rating: number): number {
  const [low, high] = [Math.min(...ticks.value), Math.max(...ticks.value)];
  return floor.value - ((rating - low) / (high - low)) * (floor.value - MARGIN.top);
}

const points = computed(() =>
  history.map((point, index) => {
    const along = history.length === 1 ? 1 : index / (history.length - 1);
    return { ...point, x: MARGIN.left + along * (width.value - MARGIN.left - MARGIN.right), y: yOf(point.rating) };
  }),
);
const line = computed(() => `M${points.value.map(({ x, y }) => `${x} ${y}`).join("L")}`);
const [first, last] = [computed(() => points.value[0]), computed(() => points.value.at(-1))];
</script>

<template>
  <div ref="frame" class="frame">
    <svg
      v-if="first && last && width > 0"
      role="img"
      :aria-label="t('chart.summary', { first: first.rating, last: last.rating, ...range })"
    >
      <g v-for="tick in ticks" :key="tick" :transform="`translate(0 ${yOf(tick)})`">
        <path class="rule" :d="`M${MARGIN.left} 0H${width - MARGIN.right}`" />
        <text y="4">{{ tick }}</text>
      </g>
      <path class="area" :d="`${line}V${floor}H${first.x}Z`" />
      <path class="line" :d="line" />
      <circle
        v-for="(point, index) in points"
        :key="index"
        :class="{ unseen: point !== last && points.length > MOST_DOTS }"
        :cx="point.x"
        :cy="point.y"
        :r="point === last ? 6 : 4"
      >
        <title>{{ t("chart.point", { rating: point.rating, day: dayText(point.at) }) }}</title>
      </circle>
      <text v-if="first !== last" :x="MARGIN.left" :y="height - 4">{{ dayText(first.at) }}</text>
      <text :x="last.x" :y="height - 4" text-anchor="end">{{ dayText(last.at) }}</text>
    </svg>
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  height: clamp(180px, 22vw, 254px);
}
svg {
  position: absolute;
  width: 100%;
  height: 100%;
}
text {
  fill: var(--muted);
  font-size: 12px;
}
.rule {
  stroke: var(--panel-line);
}
.area {
  fill: var(--brass);
  opacity: 0.12;
}
.line {
  fill: none;
  stroke: var(--brass);
  stroke-width: 2.5;
  stroke-linejoin: round;
}
circle {
  fill: var(--brass);
}
.unseen:not(:hover) {
  fill: transparent;
}
</style>
