<script setup lang="ts">
import { inConfrontation, type Moment, type Position } from "@hvt/rules";
import type { Review } from "@hvt/solver";
import { numberText, points, sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/debrief";
import { useElementSize } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";
import DieFace from "../../art/DieFace.vue";
import AppIcon from "../../ui/AppIcon.vue";
import { percent } from "../../ui/wording.ts";
import { chanceScale } from "./chance-scale.ts";
import { chanceOf, chanceTitle, changeFor, playedPoints, type Telling } from "./story.ts";

const { review, telling, moments, marked } = defineProps<{
  review: Review;
  telling: Telling;
  moments: readonly Moment[];
  /** The steps of the costliest calls. */
  marked: readonly number[];
}>();
defineEmits<{ seek: [steps: number, view?: "all"] }>();

/** The drawing is always this high in its own units, and as wide as its box's shape makes it. */
const HEIGHT = 210;
const [LEFT, RIGHT, TOP, BOTTOM] = [50, 16, 14, HEIGHT - 38];
const LEVEL_SPACING = 22;
const SWINGS = 3;
/** A swing is worth a label if it crosses this share of the height. */
const LEAST_SWING = 0.06;
const LABEL_WIDTH = 34;

const boxSize = useElementSize(useTemplateRef<HTMLElement>("box"), { width: 600, height: HEIGHT });
const width = computed(() => Math.max(1, boxSize.width.value / Math.max(1, boxSize.height.value)) * HEIGHT);

const played = computed(() => playedPoints(review));
const scale = computed(() =>
  chanceScale(
    played.value.map(({ value }) => chanceOf(telling.side, value)),
    LEVEL_SPACING / (BOTTOM - TOP),
  ),
);
const yOf = (chance: number) => BOTTOM - scale.value.heightOf(chance) * (BOTTOM - TOP);
const gap = computed(() => (width.value - LEFT - RIGHT) / Math.max(1, played.value.length - 1));

function stageOf(before: Position | undefined) {
  if (!before?.gauntlet.length) return { kind: "draft", name: t("graph.draft"), short: t("graph.draftShort") } as const;
  const [turn, challenge] = [Math.max(1, before.turn), String(before.cleared + 1)];
  return inConfrontation(before)
    ? ({ kind: "turn", name: t("graph.turn", { turn }), short: t("graph.turnShort", { turn }) } as const)
    : ({ kind: "challenge", name: challenge, short: challenge } as const);
}

/** Roughly, in the drawing's units. A full-width letter takes a whole square. */
const widthOf = (text: string) => text.length * 7 + 5 * (text.match(/[\u3000-\u9fff]/g)?.length ?? 0);

const dots = computed(() => {
  let luck = 0;
  return played.value.map(({ step, value, part, change, hidden }, index) => {
    luck += part === "dice" ? change : hidden;
    const moment = moments[step];
    const [chance, swing] = [chanceOf(telling.side, value), changeFor(telling.side, change)];
    return {
      step,
      stage: stageOf(moment?.before),
      die: moment?.step.type === "roll" ? moment.step.die : null,
      swing,
      rise: Math.abs(scale.value.heightOf(chance) - scale.value.heightOf(chance - swing)),
      chance,
      x: LEFT + index * gap.value,
      y: yOf(chance),
      steady: yOf(chanceOf(telling.side, value - luck)),
    };
  });
});
const last = computed(() => dots.value.at(-1));

const line = (key: "y" | "steady") => dots.value.map((dot) => `${dot.x},${dot[key]}`);
const swings = computed(() =>
  dots.value
    .filter(({ die, swing, rise }) => die && rise >= LEAST_SWING && Math.abs(swing) >= 0.0005)
    .sort((a, b) => b.rise - a.rise)
    .filter(({ x }, index, all) => all.slice(0, index).every((larger) => Math.abs(larger.x - x) > LABEL_WIDTH))
    .slice(0, SWINGS),
);
const stages = computed(() =>
  [...Map.groupBy(dots.value.slice(1), ({ stage }) => stage.name)].map(([name, within]) => {
    const { kind, short } = within[0]?.stage ?? {};
    const [from, size] = [(within[0]?.x ?? 0) - gap.value, within.length * gap.value];
    return { name, kind, from, size, label: size > widthOf(name) ? name : size > 16 ? short : "" };
  }),
);
</script>

<template>
  <div class="graph">
    <header>
      <h3 class="heading">{{ chanceTitle(telling) }}</h3>
      <span class="key"><i />{{ t("graph.happened") }}</span>
      <span class="key"><i class="steady" />{{ t("graph.steady") }}</span>
      <span v-if="marked.length" class="key"><i class="call" />{{ t("graph.call") }}</span>
      <span v-if="telling.forfeit" class="key"><AppIcon name="flag" solid />{{ t("graph.stopped") }}</span>
    </header>
    <div ref="box" class="box">
      <svg
        :viewBox="`0 0 ${width} ${HEIGHT}`"
        font-size="12"
        role="img"
        :aria-label="t('graph.summary', { first: percent(dots[0]?.chance ?? 0), last: percent(last?.chance ?? 0) })"
      >
        <g v-for="level in scale.levels" :key="level" :transform="`translate(0 ${yOf(level)})`">
          <path :d="`M${LEFT} 0H${width - RIGHT}`" stroke="var(--panel-line)" />
          <text :x="LEFT - 8" y="4" text-anchor="end">
            {{ numberText(level, { style: "percent", maximumFractionDigits: 2 }) }}
          </text>
        </g>
        <g v-if="telling.forfeit && last">
          <path :d="`M${last.x} ${TOP}V${BOTTOM}`" stroke="var(--muted)" stroke-dasharray="2 3" />
          <AppIcon
            name="flag"
            solid
            :x="last.x - 3"
            :y="last.y < HEIGHT / 2 ? BOTTOM - 18 : 0"
            width="18"
            height="18"
          />
        </g>
        <polygon
          :points="[...line('y'), ...line('steady').toReversed()].join(' ')"
          fill="var(--operators)"
          opacity="0.14"
        />
        <polyline :points="line('steady').join(' ')" stroke="var(--decision)" stroke-dasharray="6 5" />
        <polyline :points="line('y').join(' ')" stroke="var(--operators)" />
        <g v-for="{ name, kind, from, size, label } in stages" :key="name">
          <rect
            :x="from + 1"
            :y="BOTTOM + 14"
            :width="Math.max(0, size - 2)"
            height="22"
            rx="4"
            :fill="kind === 'turn' ? '#4a1f1c' : 'var(--raised)'"
          />
          <text class="strong" :x="from + size / 2" :y="BOTTOM + 29" text-anchor="middle">{{ label }}</text>
        </g>
        <g
          v-for="{ step, x, y, chance, stage } in dots"
          :key="step"
          class="link"
          @click="$emit('seek', step + 1, stage.kind === 'draft' ? 'all' : undefined)"
        >
          <title>{{ percent(chance) }}</title>
          <rect :x="x - gap / 2" y="0" :width="gap" :height="BOTTOM" fill="transparent" />
          <path v-if="marked.includes(step)" class="diamond" :d="`M${x} ${y - 8}l8 8l-8 8l-8-8Z`" />
          <circle v-else :cx="x" :cy="y" r="3" />
        </g>
        <g class="marks">
          <g v-for="{ step, x, y, die, swing } in swings" :key="step">
            <DieFace v-if="die" :die :x="x - 9" :y="y - 9" width="18" height="18" />
            <text class="strong halo" :x :y="y < 40 ? y + 25 : y - 15" text-anchor="middle">
              {{ swing > 0 ? "+" : "−" }}{{ points(swing) }}
            </text>
          </g>
        </g>
      </svg>
    </div>
    <p class="muted">
      {{ sentencesText([t("graph.gap"), scale.stretched && t("graph.stretched"), t("graph.press")]) }}
    </p>
  </div>
</template>

<style scoped>
.graph {
  display: grid;
  align-content: space-between;
  font-size: 13px;
}
header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 14px;
}
h3 {
  flex: 1 1 auto;
}
.key {
  display: flex;
  align-items: center;
  gap: 6px;
}
i {
  width: 20px;
  border-top: 2.5px solid var(--operators);
}
.steady {
  border-top: 2.5px dashed var(--decision);
}
.call {
  width: 9px;
  height: 9px;
  border: 0;
  background: var(--decision);
  rotate: 45deg;
}
.box {
  position: relative;
  height: 210px;
}
.box > svg {
  position: absolute;
  height: 100%;
}
text {
  fill: var(--muted);
}
.strong {
  fill: var(--text);
  font-weight: 700;
}
.halo {
  paint-order: stroke;
  stroke: var(--panel);
  stroke-width: 4;
}
polyline {
  fill: none;
  stroke-linejoin: round;
  stroke-width: 2.5;
}
circle {
  fill: var(--operators);
}
.diamond {
  fill: var(--decision);
  stroke: var(--panel);
  stroke-width: 2;
}
.link {
  cursor: pointer;
}
.link:hover rect {
  fill: #ffffff12;
}
.marks {
  pointer-events: none;
}
</style>
