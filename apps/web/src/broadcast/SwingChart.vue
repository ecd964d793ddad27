<script setup lang="ts">
import { points as pointsText, tell } from "@hvt/text";
import { t } from "@hvt/text/words/broadcast";
import { computed } from "vue";
import LogLine from "../table/parts/LogLine.vue";
import { useTable } from "../table/state/table.ts";
import { swingsIn, type ChancePoint } from "./swings.ts";

const { points } = defineProps<{ points: readonly ChancePoint[] }>();
const { names, record, moments } = useTable();

/** The line grows from the left until it has this many steps, and is then squeezed to fit. */
const LEAST_WIDTH = 14;
const x = (index: number) => (index / Math.max(LEAST_WIDTH, points.length - 1)) * 100;
const y = (chance: number) => (1 - chance) * 100;
const line = computed(() => points.map(({ chance }, index) => `${x(index)},${y(chance)}`).join(" "));
const area = computed(() => `0,50 ${line.value} ${x(points.length - 1)},50`);
const swings = computed(() => swingsIn(points));
const gainer = (change: number) => (change > 0 ? "operators" : "hvt");

const last = computed(() => {
  const swing = swings.value.at(-1);
  if (!swing) return null;
  const linesUpTo = (steps = 0) => tell(record.value, moments.value.slice(0, steps));
  const told = linesUpTo(swing.steps).slice(linesUpTo(points[swing.index - 1]?.steps).length);
  return { ...swing, cause: told.find(({ result }) => result) ?? told[0] };
});
</script>

<template>
  <section class="panel" :aria-label="t('swings')">
    <b class="end operators clipped">{{ names.operators }}</b>
    <div class="chart keeps-colours" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <svg v-if="points.length" class="operators" viewBox="0 0 100 50" width="100" height="50">
          <polygon :points="area" />
        </svg>
        <svg v-if="points.length" class="hvt" viewBox="0 50 100 50" y="50" width="100" height="50">
          <polygon :points="area" />
        </svg>
        <path class="even" d="M0 50H100" />
        <polyline :points="line" />
      </svg>
      <i
        v-for="{ index, chance, change } in swings"
        :key="index"
        :class="gainer(change)"
        :style="{ left: `${x(index)}%`, top: `${y(chance)}%` }"
      />
    </div>
    <b class="end hvt clipped">{{ names.hvt }}</b>
    <div class="swing" data-testid="swing">
      <template v-if="last">
        <p class="caption">{{ t("swings.last") }}</p>
        <p :key="last.steps" class="size moves" :class="gainer(last.change)">
          <b class="clipped">+{{ pointsText(last.change) }} {{ names[gainer(last.change)] }}</b>
        </p>
        <LogLine v-if="last.cause" :line="last.cause" />
      </template>
      <p v-else class="caption">{{ t("swings.none") }}</p>
    </div>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  gap: 4px;
  padding: 10px 16px;
}
.operators {
  color: var(--operators);
}
.hvt {
  color: var(--hvt);
}
.end {
  flex: none;
  font: 700 18px/1.2 var(--display);
}
.chart {
  position: relative;
  flex: 1;
  min-height: 80px;
  border-block: 1px solid var(--panel-line);
}
.chart > svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}
polygon {
  fill: currentColor;
  opacity: 0.35;
}
polyline,
.even {
  fill: none;
  stroke: var(--text);
  stroke-width: 3;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
.even {
  stroke: var(--control-line);
  stroke-width: 1;
  stroke-dasharray: 5 5;
}
i {
  position: absolute;
  width: 12px;
  height: 12px;
  border: 2px solid var(--panel);
  border-radius: 50%;
  background: currentColor;
  translate: -50% -50%;
}
.swing {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 2px;
  min-height: 98px;
  border-top: 1px solid var(--panel-line);
}
.size {
  display: flex;
  font: 700 28px/1.15 var(--display);
  animation: fade-in 500ms;
}
.caption {
  font-size: 15px;
}
.swing .line {
  color: var(--muted);
  font-size: 16px;
  line-height: 19px;
}
</style>
