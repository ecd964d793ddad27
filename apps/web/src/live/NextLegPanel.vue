<script setup lang="ts">
import type { MatchView } from "@hvt/protocol";
import { otherSide } from "@hvt/rules";
import { shownName } from "@hvt/text";
import { t } from "@hvt/text/words/live";
import { useIntervalFn, useTimeoutFn } from "@vueuse/core";
import { computed, ref } from "vue";
import { playingSeat } from "../session/own-seat.ts";
import type { Rematch } from "../session/rematch.ts";
import AppIcon from "../ui/AppIcon.vue";
import RichText from "../ui/RichText.ts";
import { useTask } from "../ui/task.ts";
import { clockText, SIDE_NAMES } from "../ui/wording.ts";

const { view, arrived, rematch } = defineProps<{
  view: MatchView;
  /** When the view arrived, by `Date.now()`. */
  arrived: number;
  rematch: Rematch;
}>();

/** How long the scoreboard is shown before the page asks by itself. */
const SCOREBOARD_MS = 8000;
const RETRY_MS = 2000;

const task = useTask();
const me = computed(() => playingSeat(view));
const shownAt = Date.now();
const now = ref(shownAt);
useIntervalFn(() => (now.value = Date.now()), 250);
const left = computed(() => Math.max(0, (view.untilSecondLeg ?? 0) - Math.max(0, now.value - arrived)));
const untilAsking = computed(() => shownAt + SCOREBOARD_MS - now.value);

async function ask(): Promise<void> {
  await task.run(rematch.askForSecondLeg);
  if (task.error) retry.start();
}
useTimeoutFn(() => void ask(), SCOREBOARD_MS);
const retry = useTimeoutFn(() => void ask(), RETRY_MS, { immediate: false });
</script>

<template>
  <button v-if="me" class="btn go" :aria-disabled="me.wantsRematch || task.busy" @click="ask">
    <AppIcon name="arrow-left-right" />{{ me.wantsRematch ? t("nextLeg.youAreReady") : t("nextLeg.go") }}
  </button>
  <div role="status">
    <ul :aria-label="t('nextLeg.list')">
      <li v-for="seat in view.seats" :key="seat.name" class="row">
        <bdi class="clipped" translate="no">{{ shownName(seat.name) }}</bdi>
        <span class="muted">{{ t("nextLeg.side", { side: SIDE_NAMES[otherSide(seat.side)] }) }}</span>
        <b v-if="seat.wantsRematch" class="ready"><AppIcon name="check" /> {{ t("nextLeg.ready") }}</b>
        <b v-else-if="seat === me && untilAsking > 0" class="muted"
          ><AppIcon name="hourglass" /> {{ " "
          }}<RichText :parts="t.rich('nextLeg.readyIn', { time: clockText(untilAsking) })"
            ><template #timer="{ text }"
              ><span role="timer" aria-live="off">{{ text }}</span></template
            ></RichText
          ></b
        >
        <b v-else class="muted"
          ><AppIcon name="hourglass" /> {{ seat.connected ? t("nextLeg.notYet") : t("nextLeg.away") }}</b
        >
      </li>
    </ul>
    <p v-if="task.error && !me?.wantsRematch" class="error">{{ task.error }}</p>
  </div>
  <p v-if="view.untilSecondLeg !== null" class="limit muted">
    <RichText :parts="t.rich('nextLeg.limit', { time: clockText(left) })"
      ><template #timer="{ text }"
        ><b role="timer">{{ text }}</b></template
      ></RichText
    >
  </p>
</template>

<style scoped>
li {
  min-height: 26px;
  font-size: 15px;
  white-space: nowrap;
}
bdi {
  font-weight: 700;
}
li b {
  margin-left: auto;
  font-variant-numeric: tabular-nums;
}
.ready {
  color: var(--clear);
}
.limit b {
  color: var(--text);
  font-variant-numeric: tabular-nums;
}
</style>
