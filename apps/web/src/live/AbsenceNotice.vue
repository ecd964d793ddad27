<script setup lang="ts">
import { AWAY_SECONDS, type MatchView, type SeatView } from "@hvt/protocol";
import { actorOf } from "@hvt/rules";
import { sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/live";
import { useTimeout } from "@vueuse/core";
import { computed } from "vue";
import { playingSeat } from "../session/own-seat.ts";
import type { FoldedMatch } from "../session/record.ts";
import { api } from "../session/server.ts";
import AppIcon from "../ui/AppIcon.vue";
import { useTask } from "../ui/task.ts";
import { namesOf, othersOf } from "./news.ts";
import TableNotice from "./TableNotice.vue";

const { id, token, view, match } = defineProps<{ id: string; token?: string; view: MatchView; match: FoldedMatch }>();
const task = useTask();

/** Players who come to a table together connect a moment apart, and that is no news. */
const ARRIVAL_MS = 1500;
const hadTimeToCome = useTimeout(ARRIVAL_MS);

const duel = computed(() => view.record.mode === "duel");
const hasMoved = ({ side }: SeatView) => match.moments.some(({ before }) => actorOf(before) === side);
const missing = computed(() =>
  othersOf(view).filter((seat) => !seat.connected && (view.clockWaits || (duel.value && !hasMoved(seat)))),
);
const playing = computed(() => playingSeat(view) !== undefined);
const canCallOff = computed(() => playing.value && missing.value.some(({ noShow }) => noShow));
const outlook = computed(() =>
  sentencesText([
    view.clockWaits && t(duel.value ? "absent.duelClocks" : "absent.teamClock"),
    canCallOff.value
      ? t("absent.now")
      : playing.value &&
        view.strangers &&
        !missing.value.some(hasMoved) &&
        t("absent.later", { seconds: AWAY_SECONDS }),
  ]),
);
</script>

<template>
  <TableNotice v-if="missing.length > 0 && hadTimeToCome">
    <AppIcon name="hourglass" />
    <p>
      <b>{{ t("absent", { names: namesOf(missing), count: missing.length }) }}</b> {{ outlook }}
      <span v-if="task.error" class="error">{{ task.error }}</span>
    </p>
    <button
      v-if="token && canCallOff"
      class="btn small"
      :aria-disabled="task.busy"
      @click="task.run(() => api.callOff(id, token ?? ''))"
    >
      {{ t("absent.callOff") }}
    </button>
  </TableNotice>
</template>
