<script setup lang="ts">
import { otherSide, type Side } from "@hvt/rules";
import { t } from "@hvt/text/words/broadcast";
import { computed } from "vue";
import { RouterLink } from "vue-router";
import { broadcastPath } from "../session/broadcast.ts";
import { verdictOf } from "../session/verdict.ts";
import type { QuickOdds } from "../solver/solver.ts";
import AppIcon from "../ui/AppIcon.vue";
import { percent, SIDE_NAMES, stageText } from "../ui/wording.ts";
import { useOverlay } from "./overlay.ts";
import type { LiveTable } from "./wall.ts";
import WallCards from "./WallCards.vue";

const { table, odds, first, second, result } = defineProps<{
  number: number;
  series: string;
  /** The players' names, by seat. */
  first: string;
  second: string;
  /** The winner's seat, or -1. */
  winner: number;
  result: string;
  table?: LiveTable;
  odds: QuickOdds | null;
  closest: boolean;
  compact: boolean;
}>();
const overlay = useOverlay();

const firstSide = computed((): Side | undefined => table?.record.players?.[0]?.side);
const rows = computed(() =>
  [first, second].map((name, seat) => {
    const side = firstSide.value && (seat === 0 ? firstSide.value : otherSide(firstSide.value));
    const chance = odds && !result ? (side === "operators" ? odds.chance : 1 - odds.chance) : null;
    return { name, side, chance };
  }),
);
const stage = computed(() => {
  if (result || !table) return result;
  return (
    verdictOf(table.match, table.series) ||
    `${t("wall.leg", { leg: table.series.leg })} · ${stageText(table.match.position)}`
  );
});
</script>

<template>
  <component
    :is="overlay ? 'div' : RouterLink"
    :to="overlay ? undefined : broadcastPath(series)"
    class="tile keeps-colours"
    :class="{ closest, compact, done: result }"
  >
    <span class="head">
      <b class="number"
        ><span :class="{ spoken: compact }">{{ t("wall.table", { number }) }}</span
        ><span v-if="compact" aria-hidden="true">{{ number }}</span></b
      >
      <span class="stage clipped">{{ stage }}</span>
      <b v-if="closest" class="mark"><AppIcon name="zap" solid />{{ t("wall.closest") }}</b>
    </span>
    <span v-for="({ name, side, chance }, seat) in rows" :key="seat" class="player" :class="side">
      <span class="share" :style="{ width: `${(chance ?? Number(seat === winner)) * 100}%` }" />
      <AppIcon v-if="side" :name="side === 'hvt' ? 'target' : 'team'" />
      <b class="clipped" translate="no">{{ name }}</b>
      <span v-if="side" class="spoken">, {{ SIDE_NAMES[side] }}, </span>
      <b v-if="chance !== null" class="chance">{{ odds?.isEstimate ? "≈" : "" }}{{ percent(chance) }}</b>
      <AppIcon v-else-if="seat === winner" class="chance" name="check" />
    </span>
    <WallCards v-if="table && !compact" :position="table.match.position" />
  </component>
</template>

<style scoped>
.tile {
  display: flex;
  flex-direction: column;
  gap: 0.3em;
  height: 100%;
  padding: 0.5em 0.7em 0.7em;
  border-radius: 0.6em;
  background: var(--panel);
  box-shadow: inset 0 0 0 1px var(--line);
  color: var(--text);
  font-family: var(--display);
  font-weight: 700;
  line-height: 1.2;
  text-decoration: none;
}
.closest {
  box-shadow:
    0 0 0 0.2em var(--crit),
    0 0 1.4em #d8f3ff66;
}
.done {
  background: var(--bar);
}
.head {
  display: flex;
  align-items: center;
  gap: 0.6em;
  height: 1.4em;
  letter-spacing: 0.04em;
  white-space: nowrap;
}
.number {
  position: relative;
  color: var(--brass);
  text-transform: uppercase;
}
.stage {
  flex: 1;
  color: var(--muted);
}
.done .stage {
  color: var(--text);
}
.mark {
  display: flex;
  align-items: center;
  gap: 0.2em;
  padding: 0 0.5em;
  border-radius: 0.3em;
  background: var(--crit);
  color: var(--ink);
  text-transform: uppercase;
}
.player {
  --side: var(--muted);
  position: relative;
  isolation: isolate;
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.3em;
  overflow: hidden;
  padding: 0.05em 0.3em;
  border-radius: 0.2em;
  background: #17262b;
  font-size: 1.75em;
}
.operators {
  --side: var(--operators);
  --deep: #14585c;
}
.hvt {
  --side: var(--hvt);
  --deep: #711f1f;
}
.player svg {
  color: var(--side);
  font-size: 0.85em;
}
.share {
  position: absolute;
  z-index: -1;
  inset: 0 auto 0 0;
  background: var(--deep);
  transition: width 700ms var(--ease);
}
.chance {
  margin-left: auto;
  font-variant-numeric: tabular-nums;
}
@media (width >= 900px) {
  .compact {
    justify-content: space-between;
  }
  .compact .head {
    height: 1.2em;
    font-size: 2.1em;
    letter-spacing: 0;
  }
  .compact .player {
    font-size: 3em;
  }
}
</style>
