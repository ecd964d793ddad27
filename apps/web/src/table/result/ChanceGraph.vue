<script setup lang="ts">
import { inConfrontation, type Side } from "@hvt/rules";
import type { Review } from "@hvt/solver";
import { points as pointsText } from "@hvt/text";
import { useElementSize } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";
import DieFace from "../../art/DieFace.vue";
import { percent } from "../../ui/wording.ts";
import { useTable } from "../state/table.ts";

const { review, side } = defineProps<{ review: Review; side: Side }>();
const { moments, props } = useTable();
const { width, height } = useElementSize(useTemplateRef<HTMLElement>("box"), { width: 600, height: 232 });

const [LEFT, RIGHT, TOP] = [38, 12, 14];
const bottom = computed(() => height.value - 36);
const SWINGS = 3;

const dots = computed(() => {
  const gap = (width.value - LEFT - RIGHT) / Math.max(1, review.points.length - 1);
  const mine = (value: number) => (side === "operators" ? value : 1 - value);
  const y = (value: number) => bottom.value - Math.min(1, Math.max(0, mine(value))) * (bottom.value - TOP);
  let luck = 0;
  return review.points.map(({ step, value, part, change, hidden }, index) => {
    luck += part === "dice" || part === "forfeit" ? change : hidden;
    const moment = moments.value[step];
    const before = moment?.before;
    const stage = !before?.gauntlet.length
      ? "Draft"
      : inConfrontation(before)
        ? `Turn ${Math.max(1, before.turn)}`
        : String(before.cleared + 1);
    const die = moment?.step.type === "roll" ? moment.step.die : null;
    const swing = side === "operators" ? change : -change;
    return {
      step,
      stage,
      die,
      swing,
      gap,
      chance: mine(value),
      x: LEFT + index * gap,
      y: y(value),
      steady: y(value - luck),
    };
  });
});

const line = (key: "y" | "steady") => dots.value.map((dot) => `${dot.x},${dot[key]}`);
const swings = computed(() =>
  dots.value
    .filter(({ die, swing }) => die && Math.abs(swing) >= 0.01)
    .sort((a, b) => Math.abs(b.swing) - Math.abs(a.swing))
    .slice(0, SWINGS),
);
const stages = computed(() =>
  [...Map.groupBy(dots.value.slice(1), ({ stage }) => stage)].map(([name, within]) => {
    const [from, size] = within[0] ? [within[0].x - within[0].gap, within.length * within[0].gap] : [0, 0];
    return { name, from, size, label: size > name.length * 7 ? name : size > 16 ? name.replace(/urn |raft/, "") : "" };
  }),
);
</script>

<template>
  <div ref="box" class="box">
    <svg
      :width
      :height
      role="img"
      :aria-label="`The chance went from ${percent(dots[0]?.chance ?? 0)} at the draw to ${percent(dots.at(-1)?.chance ?? 0)} at the end.`"
    >
      <g v-for="level in [0, 0.5, 1]" :key="level" :transform="`translate(0 ${bottom - level * (bottom - TOP)})`">
        <path :d="`M${LEFT} 0H${width - RIGHT}`" stroke="var(--panel-line)" />
        <text :x="LEFT - 8" y="4" text-anchor="end">{{ percent(level) }}</text>
      </g>
      <polygon
        :points="[...line('y'), ...line('steady').toReversed()].join(' ')"
        fill="var(--operators)"
        opacity="0.14"
      />
      <polyline :points="line('steady').join(' ')" stroke="var(--decision)" stroke-dasharray="6 5" />
      <polyline :points="line('y').join(' ')" stroke="var(--operators)" />
      <g v-for="{ name, from, size, label } in stages" :key="name">
        <rect
          :x="from + 1"
          :y="bottom + 12"
          :width="Math.max(0, size - 2)"
          height="22"
          rx="4"
          :fill="name.startsWith('Turn') ? '#4a1f1c' : 'var(--raised)'"
        />
        <text class="stage" :x="from + size / 2" :y="bottom + 27" text-anchor="middle">{{ label }}</text>
      </g>
      <g
        v-for="{ step, x, y, gap, chance } in dots"
        :key="step"
        class="dot"
        :class="{ link: props.seek }"
        @click="props.seek?.(step + 1)"
      >
        <title>{{ percent(chance) }}</title>
        <rect :x="x - gap / 2" y="0" :width="gap" :height="bottom" fill="transparent" />
        <circle :cx="x" :cy="y" r="3" />
      </g>
      <g v-for="{ step, x, y, die, swing } in swings" :key="step" class="swing">
        <DieFace v-if="die" :die :x="x - 9" :y="y - 9" width="18" height="18" />
        <text class="stage" :x="Math.min(x, width - 20)" :y="y < 60 ? y + 25 : y - 15" text-anchor="middle">
          {{ swing > 0 ? "+" : "−" }}{{ pointsText(swing) }}
        </text>
      </g>
    </svg>
  </div>
</template>

<style scoped>
.box {
  position: relative;
  min-height: 232px;
}
.box > svg {
  position: absolute;
}
text {
  fill: var(--muted);
  font-size: 12px;
}
.stage {
  fill: var(--text);
  font-weight: 700;
}
polyline {
  fill: none;
  stroke-linejoin: round;
  stroke-width: 2.5;
}
circle {
  fill: var(--operators);
}
.link {
  cursor: pointer;
}
.link:hover rect {
  fill: #ffffff12;
}
.swing {
  pointer-events: none;
}
</style>
