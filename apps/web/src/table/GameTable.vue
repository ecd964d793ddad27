<script setup lang="ts">
import { inConfrontation } from "@hvt/rules";
import { computed, nextTick, onMounted, provide, ref, useTemplateRef, watch } from "vue";
import { loadEmblems } from "../art/emblems.ts";
import TableBackdrop from "../art/TableBackdrop.vue";
import CardZoom from "../cards/CardZoom.vue";
import { ZOOMED, type AnyCard } from "../cards/zoom.ts";
import { preferences } from "../device/preferences.ts";
import { playSound } from "../device/sound.ts";
import { useSeries } from "../session/series.ts";
import { useBarHeight } from "../ui/pinned.ts";
import { stageText } from "../ui/wording.ts";
import ConfrontationScene from "./confrontation/ConfrontationScene.vue";
import GauntletScene from "./gauntlet/GauntletScene.vue";
import { useAutoVariable } from "./help/auto-variable.ts";
import OddsBar from "./help/OddsBar.vue";
import { providePlayOut } from "./help/play-out.ts";
import TermTips from "./help/TermTips.vue";
import TurnBar from "./parts/TurnBar.vue";
import ResultScreen from "./result/ResultScreen.vue";
import SeriesStrip from "./series/SeriesStrip.vue";
import DraftBoard from "./setup/DraftBoard.vue";
import SetupWait from "./setup/SetupWait.vue";
import TargetPicker from "./setup/TargetPicker.vue";
import { provideSelection } from "./state/selection.ts";
import { provideTable, type TableProps } from "./state/table.ts";
import TableAnnouncer from "./TableAnnouncer.vue";
import TableBar from "./TableBar.vue";
import TeamBoard from "./team/TeamBoard.vue";

const props = withDefaults(defineProps<TableProps>(), { aids: true });
const table = provideTable(props);
const { position, playing, myTurn, shown, skip } = table;
provideSelection(table);
// Every hit and wound of a first leg counts on the ladder, however sure its result.
if (useSeries().value?.leg !== 1) providePlayOut(table);
const playsItself = useAutoVariable(table);
useBarHeight("header", useTemplateRef<HTMLElement>("header"));
useBarHeight("notices", useTemplateRef<HTMLElement>("notices"));
defineExpose({ playing, shown });
void loadEmblems();

const zoomed = ref<AnyCard | null>(null);
provide(ZOOMED, zoomed);
watch(
  () => props.masked,
  () => (zoomed.value = null),
);

const screen = computed(() => {
  const { phase, gauntlet } = position.value;
  if (phase.kind === "over" && !playing.value) return "result";
  if (gauntlet.length > 0) return inConfrontation(position.value) ? "confrontation" : "gauntlet";
  if (!myTurn.value) return "wait";
  if (phase.kind === "target") return "target";
  return props.masked ? "wait" : "draft";
});

const board = useTemplateRef<HTMLElement>("board");

async function focusNextChoice(): Promise<void> {
  await nextTick();
  if (document.querySelector("dialog[open]") || document.activeElement?.matches("input[type=text]")) return;
  board.value?.querySelector<HTMLElement>("[data-focus]")?.focus({ preventScroll: true });
}

onMounted(() => myTurn.value && focusNextChoice());
watch([myTurn, shown, screen], ([mine], [wasMine]) => {
  if (mine && !wasMine && !playsItself.value) playSound("turn");
  if (mine || (screen.value === "result" && !props.jump)) void focusNextChoice();
});

/** Whoever comes back from a moment of the debrief is put where they were reading. */
let resultTop = 0;
watch(screen, (now, before) => {
  if (before === "result") resultTop = scrollY;
  scrollTo(0, 0);
  // By the next frame the debrief is drawn, and the browser has done its own scrolling for Back.
  if (now === "result" && resultTop) requestAnimationFrame(() => scrollTo(0, resultTop));
});

/** The second click of a double click is not a wish to skip the roll that the first one made. */
function skipOnTap({ detail }: MouseEvent): void {
  if (playing.value && detail === 1) skip();
}

/** A key that is held down must not answer one decision after another. */
function ignoreRepeat(event: KeyboardEvent): void {
  if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
}
</script>

<template>
  <div class="table" :data-step="shown" :data-settled="!playing">
    <TableBackdrop v-if="position.scenario" :scenario="position.scenario" />
    <TableBar ref="header">
      <template #people><slot name="people" /></template>
      <template #tools><slot name="tools" /></template>
      <template #menu="{ close }"><slot name="menu" :close /></template>
    </TableBar>
    <div ref="notices" class="notices">
      <SeriesStrip :at-result="screen === 'result'" />
      <slot name="notice" :playing />
      <TermTips v-if="tips && screen !== 'result'" />
    </div>
    <OddsBar v-if="oddsBar && aids && preferences.oddsBar && screen !== 'result'" />
    <slot name="note" />
    <main ref="board" @click="skipOnTap" @keydown.capture="ignoreRepeat" @keydown.esc="skip">
      <h1 v-if="screen !== 'result'" class="spoken">{{ stageText(position) }}</h1>
      <ResultScreen v-if="screen === 'result'">
        <slot name="result" />
        <template #below><slot name="below-result" /></template>
      </ResultScreen>
      <TargetPicker v-else-if="screen === 'target'" />
      <DraftBoard v-else-if="screen === 'draft'" />
      <SetupWait v-else-if="screen === 'wait'" />
      <template v-else>
        <GauntletScene v-if="screen === 'gauntlet'" class="upper" />
        <ConfrontationScene v-else class="upper" />
        <TurnBar />
        <TeamBoard />
      </template>
    </main>
    <TableAnnouncer />
    <CardZoom v-if="zoomed" :card="zoomed" :tags="position.options.criticals === 'marked'" @close="zoomed = null" />
    <slot />
  </div>
</template>

<style scoped>
.table {
  display: flex;
  flex-direction: column;
  min-height: 100dvh;
  overflow-x: clip;
}
.notices {
  position: sticky;
  z-index: 6;
  top: 0;
}
@media (height < 600px) {
  .table:has([data-tall]) {
    --notices-height: 0px;
  }
  .notices:has([data-tall]) {
    position: static;
  }
}
main {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
}
.upper {
  background: linear-gradient(#3a141866, #2a1a2033);
}
@media (width >= 900px) {
  .upper {
    flex: 40 0 250px;
    container-type: size;
    max-height: 420px;
  }
}
</style>
