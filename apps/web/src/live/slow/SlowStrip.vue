<script setup lang="ts">
import type { MatchConnection } from "@hvt/client";
import type { MatchView } from "@hvt/protocol";
import { actorOf, type Position } from "@hvt/rules";
import { dateText, timeLeftText } from "@hvt/text";
import { t } from "@hvt/text/words/live";
import { useIntervalFn } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import { playingSeat } from "../../session/own-seat.ts";
import AppIcon from "../../ui/AppIcon.vue";
import { notifyRefusal } from "../../ui/notice.ts";
import RichText from "../../ui/RichText.ts";
import { isolate } from "../../ui/wording.ts";
import { isLeftToBot } from "./delegated.ts";

const { view, position, arrived, connection } = defineProps<{
  view: MatchView;
  position: Position;
  /** When the view arrived, by `Date.now()`. */
  arrived: number;
  connection: MatchConnection;
}>();

const LOW_MS = 6 * 60 * 60_000;
/** The date is there because seven days from a Tuesday is a Tuesday. */
const WHEN = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;

const now = ref(Date.now());
useIntervalFn(() => (now.value = Date.now()), 10_000);
const me = computed(() => playingSeat(view));
const mover = computed(() => view.seats.find(({ side }) => side === actorOf(position)));
const hvt = computed(() => view.seats.find(({ side }) => side === "hvt"));
const deadline = computed(() => new Date(arrived + (view.untilDeadline ?? 0)));
const left = computed(() => deadline.value.getTime() - Math.max(now.value, arrived));
const times = computed(() => ({ when: dateText(deadline.value, WHEN), left: timeLeftText(left.value) }));
const isBots = computed(() => isLeftToBot(view, position) || Boolean(mover.value?.bot));
const isMine = computed(() => mover.value === me.value && !isBots.value);

/** What the player has asked for, until the server has answered. */
const asked = ref<boolean | null>(null);
const delegates = computed({
  get: () => asked.value ?? hvt.value?.delegates === true,
  set: (on) => void delegate(on),
});
async function delegate(on: boolean): Promise<void> {
  asked.value = on;
  const answer = await connection.request("delegate", { on });
  notifyRefusal(answer);
  if (asked.value === on && (!answer.ok || hvt.value?.delegates === on)) asked.value = null;
}
watch(
  () => hvt.value?.delegates,
  (on) => on === asked.value && (asked.value = null),
);
</script>

<template>
  <section v-if="mover && view.untilDeadline !== null" data-tall :aria-label="t('slow')">
    <p class="row" :class="{ mine: isMine, low: left < LOW_MS }" data-testid="deadline">
      <AppIcon name="timer" />
      <span v-if="isBots">{{ t("slow.bot") }}</span>
      <span v-else
        ><RichText
          :parts="isMine ? t.rich('slow.mine', times) : t.rich('slow.theirs', { ...times, name: isolate(mover.name) })"
          ><template #time="{ text }"
            ><time :datetime="deadline.toISOString()">{{ text }}</time></template
          ></RichText
        ></span
      >
    </p>
    <label v-if="me === hvt && !view.rated" class="check"
      ><input v-model="delegates" type="checkbox" />{{ t("slow.delegate") }}</label
    >
    <p v-else-if="hvt?.delegates" class="muted">{{ t("slow.delegates", { name: isolate(hvt.name) }) }}</p>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0 24px;
  padding: 0 var(--edge);
  border-bottom: 1px solid #22333a;
  background: var(--bar);
  font-size: 15px;
  overflow-wrap: anywhere;
}
p {
  gap: 7px;
  padding-block: 6px;
  color: var(--muted);
}
:is(b, time) {
  color: var(--text);
  white-space: nowrap;
}
.mine :is(b, svg) {
  color: var(--act);
}
.low :is(b, svg) {
  color: var(--hvt);
}
@media (width >= 900px) {
  .check {
    min-height: 32px;
  }
}
@media (width < 900px) {
  section {
    font-size: 13px;
  }
  p + p {
    padding-top: 0;
  }
  .check {
    margin-top: -6px;
  }
}
</style>
