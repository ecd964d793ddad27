<script setup lang="ts">
import type { ClockView } from "@hvt/protocol";
import type { Side } from "@hvt/rules";
import { t } from "@hvt/text/words/live";
import { useIntervalFn } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import { playSound } from "../device/sound.ts";
import AppIcon from "../ui/AppIcon.vue";
import { clockText } from "../ui/wording.ts";

const { clock, side, running, arrived, mine } = defineProps<{
  clock: ClockView;
  side: Side;
  running: boolean;
  /** It stands still until every player is here. */
  waits: boolean;
  /** When the view arrived, by `Date.now()`. */
  arrived: number;
  mine?: boolean;
}>();

const LOW_SECONDS = 10;
const now = ref(Date.now());
useIntervalFn(() => (now.value = Date.now()), 200);

const left = computed(() =>
  running ? Math.max(0, Math.min(clock[side], clock.untilDeadline - Math.max(0, now.value - arrived))) : clock[side],
);
const seconds = computed(() => Math.ceil(left.value / 1000));
watch(seconds, (count) => mine && running && count < LOW_SECONDS && playSound("tick"));
</script>

<template>
  <span
    class="clock"
    :class="{ running, mine, low: seconds < LOW_SECONDS }"
    role="timer"
    :aria-label="mine ? t('clock.yours') : t(`clock.${side}`)"
  >
    <AppIcon :name="waits ? 'hourglass' : running ? 'timer' : 'pause'" />{{ clockText(left)
    }}<small v-if="waits">{{ ` ${t("clock.waits")}` }}</small>
  </span>
</template>

<style scoped>
.clock {
  display: flex;
  flex: none;
  align-items: center;
  gap: 5px;
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--raised);
  color: var(--muted);
  font: 700 22px/1 var(--display);
  font-variant-numeric: tabular-nums;
}
svg {
  font-size: 0.7em;
}
small {
  font-size: 12px;
  letter-spacing: 0.05em;
  text-transform: uppercase;
}
.running {
  background: var(--text);
  color: var(--ink);
}
.mine {
  font-size: 27px;
}
.mine.running {
  background: var(--act);
}
.clock.low.running {
  background: var(--lit);
  color: #fff;
}
@media (width < 900px) {
  .clock,
  .mine {
    gap: 3px;
    padding: 4px 6px;
    font-size: 17px;
  }
  .clock:not(.mine) :is(svg, small) {
    display: none;
  }
}
</style>
