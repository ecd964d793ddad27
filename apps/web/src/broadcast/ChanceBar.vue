<script setup lang="ts">
import { otherSide, type Side } from "@hvt/rules";
import { t } from "@hvt/text/words/broadcast";
import { computed } from "vue";
import { solverFailed, type QuickOdds } from "../solver/solver.ts";
import { percent, SIDE_NAMES } from "../ui/wording.ts";

const { odds, left } = defineProps<{ odds?: QuickOdds | null; left: Side; what: "mission" | "series" }>();
const share = computed(() => (odds ? (left === "operators" ? odds.chance : 1 - odds.chance) : 0));
</script>

<template>
  <div class="chance keeps-colours" data-testid="chance">
    <template v-if="odds">
      <b :class="left"
        ><span class="spoken">{{ SIDE_NAMES[left] }} </span>{{ percent(share) }}</b
      >
      <span class="bar" :class="otherSide(left)">
        <span class="share" :class="left" :style="{ width: `${share * 100}%` }" />
        <span class="label">{{ t(odds.isEstimate ? "chance.estimate" : "chance", { what }) }}</span>
      </span>
      <b :class="otherSide(left)"
        ><span class="spoken">{{ SIDE_NAMES[otherSide(left)] }} </span>{{ percent(1 - share) }}</b
      >
    </template>
    <span v-else class="bar"
      ><span class="label">{{ solverFailed ? t("chance.failed") : t("chance.none") }}</span></span
    >
  </div>
</template>

<style scoped>
.chance {
  display: flex;
  align-items: center;
  gap: 0.4em;
  height: 1.25em;
  padding: 0 var(--edge);
  font: 700 var(--chance-size, 30px) / 1 var(--display);
  font-variant-numeric: tabular-nums;
}
.operators {
  --side: var(--operators);
}
.hvt {
  --side: var(--hvt);
}
b {
  position: relative;
  min-width: 2.1em;
  color: var(--side);
}
b:last-child {
  text-align: end;
}
.bar {
  position: relative;
  display: grid;
  flex: 1;
  place-items: center;
  height: 0.8em;
  overflow: hidden;
  border-radius: 0.4em;
  background: var(--side, var(--raised));
}
.share {
  position: absolute;
  inset: 0 auto 0 0;
  background: var(--side);
  box-shadow: 3px 0 var(--bar);
  transition: width 700ms var(--ease);
}
.label {
  position: relative;
  display: var(--chance-label, block);
  color: var(--muted);
  font-size: 0.5em;
  letter-spacing: 0.1em;
  text-transform: uppercase;
  white-space: nowrap;
}
.share + .label {
  padding: 0.1em 0.8em;
  border-radius: 1em;
  background: var(--bar);
  color: var(--text);
}
@media (width < 900px) {
  .chance {
    --chance-size: 23px;
  }
}
</style>
