<script setup lang="ts">
import type { MatchView } from "@hvt/protocol";
import { otherSide, type Side } from "@hvt/rules";
import { t } from "@hvt/text/words/live";
import { computed, shallowRef, watch, watchEffect } from "vue";
import { foldMatch, type FoldedMatch } from "../../session/record.ts";
import { heldMatch, updateSeat } from "../../session/seats.ts";
import { api } from "../../session/server.ts";
import LogLine from "../../table/parts/LogLine.vue";
import ModalDialog from "../../ui/ModalDialog.vue";
import { missedLines, stepsUpToOwnMove } from "./missed.ts";

const { id, token, side, view, match, looking } = defineProps<{
  id: string;
  token: string;
  side: Side;
  view: MatchView;
  match: FoldedMatch;
  looking: boolean;
}>();

interface Absence {
  readonly id: string;
  readonly match: FoldedMatch;
  readonly side: Side;
  readonly seen: number | undefined;
}

/** A glance at another tab is not leaving. */
const AWAY_MS = 60_000;
/** A device that wakes takes a moment to hear what it has missed. */
const WAKING_MS = 10_000;

const seenIn = (matchId: string) => heldMatch(matchId)?.seats.find((held) => held.token === token)?.seen;
const isFirstVisit = seenIn(id) === undefined;
const missed = shallowRef<Absence | null>(null);
const firstLeg = shallowRef<Absence | null>(null);
const linesOf = (absence: Absence | null) => (absence ? missedLines(absence.match, absence.side, absence.seen) : []);
const firstLegLines = computed(() => linesOf(firstLeg.value));
const parts = computed(() =>
  [
    { title: t("leg", { leg: 1 }), lines: firstLegLines.value },
    { title: t("leg", { leg: 2 }), lines: linesOf(missed.value) },
  ].filter(({ lines }) => lines.length > 0),
);

let leftAt = 0;
let backAt = 0;
watch(
  [() => looking, () => match.moments.length],
  ([isLooking], [wasLooking]) => {
    if (wasLooking && !isLooking) leftAt = Date.now();
    if (!isLooking) return;
    if (wasLooking === false && Date.now() - leftAt > AWAY_MS) backAt = Date.now();
    const isBack = wasLooking === undefined || Date.now() - backAt < WAKING_MS;
    if (isBack || parts.value.length > 0) missed.value = { id, match, side, seen: seenIn(id) };
  },
  { immediate: true },
);
watchEffect(() => {
  if (looking && parts.value.length === 0) updateSeat(id, token, { seen: match.moments.length });
});

/** A first leg's address leads on to the second, so this is where its player learns how it ended. */
async function readFirstLeg(firstId: string): Promise<void> {
  const leg = foldMatch(await api.record(firstId, token));
  firstLeg.value = { id: firstId, match: leg, side: otherSide(side), seen: seenIn(firstId) };
}
// A device with no seat in the first leg has nowhere to note that it was shown.
if (view.series?.leg === 2 && (isFirstVisit || heldMatch(view.series.id)) && stepsUpToOwnMove(match, side) === 0)
  // The series' strip gives the first leg's result in any case.
  readFirstLeg(view.series.id).catch(() => undefined);

function close(): void {
  if (firstLeg.value) updateSeat(firstLeg.value.id, token, { seen: firstLeg.value.match.moments.length });
  [missed.value, firstLeg.value, backAt] = [null, null, 0];
}
</script>

<template>
  <ModalDialog v-if="parts.length > 0" :title="t('missed')" @close="close">
    <div class="lines stack" role="group" tabindex="0" :aria-label="t('missed.lines')">
      <section v-for="{ title, lines } in parts" :key="title">
        <h3 v-if="firstLegLines.length" class="caption">{{ title }}</h3>
        <ol>
          <li v-for="(line, index) in lines" :key="index"><LogLine :line /></li>
        </ol>
      </section>
    </div>
    <button class="btn go" autofocus @click="close">{{ t("missed.back") }}</button>
  </ModalDialog>
</template>

<style scoped>
.lines {
  max-height: 60dvh;
  overflow-y: auto;
  scrollbar-color: var(--line) transparent;
  scrollbar-width: thin;
}
h3 {
  margin-bottom: 6px;
}
li {
  padding: 7px 0;
  border-top: 1px solid #22333a;
}
</style>
