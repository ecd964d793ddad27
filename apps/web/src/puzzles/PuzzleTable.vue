<script setup lang="ts">
import type { MoveAnswer } from "@hvt/protocol";
import { actorOf, presetOf, type MatchRecord, type Step } from "@hvt/rules";
import { PUZZLE_LEVELS } from "@hvt/solver/puzzles";
import { describeMove, sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/puzzles";
import { until } from "@vueuse/core";
import { computed, nextTick, shallowRef, useTemplateRef, watch } from "vue";
import { playSound } from "../device/sound.ts";
import { judge } from "../replay/judge.ts";
import { useLinks } from "../session/links.ts";
import { foldMatch } from "../session/record.ts";
import { useSolved } from "../solver/solver.ts";
import SolverStatus from "../solver/SolverStatus.vue";
import GameTable from "../table/GameTable.vue";
import AppIcon from "../ui/AppIcon.vue";
import CopyButton from "../ui/CopyButton.vue";
import { usePageTitle } from "../ui/title.ts";
import { PRESET_NAMES } from "../ui/wording.ts";
import { isOpen, levelOf, tried, visited, visitOf } from "./progress.ts";
import PuzzleAnswer from "./PuzzleAnswer.vue";
import type { Supply } from "./supply.ts";
import { chanceText, taskText } from "./words.ts";

const { code, view, supply } = defineProps<{ code: string; view: MatchRecord; supply: Supply; isSeeking: boolean }>();
const emit = defineEmits<{ next: []; unsound: [] }>();

usePageTitle(() => t("puzzle"));
const match = foldMatch(view);
const { position } = match;
const side = actorOf(position) === "hvt" ? "hvt" : "operators";
const links = useLinks();
const study = useSolved("studyPuzzle", () => view);
watch(study, (puzzle) => {
  if (puzzle) supply.update(code, (progress) => visited(progress, { code, side, kind: puzzle.kind }));
  else if (puzzle === null) emit("unsound");
});

const visit = computed(() => visitOf(supply.progress, code));
const isAnswered = computed(() => !!visit.value && !isOpen(visit.value));
const lastTry = shallowRef<{ step: Step; value: number; isRight: boolean }>();

const status = computed(() => {
  const state = visit.value?.state ?? "new";
  const verdict = state === "new" ? "" : t(`verdict.${state}`);
  if (!lastTry.value) return verdict;
  const { step, value, isRight } = lastTry.value;
  const move = describeMove(position, step);
  if (isRight) return sentencesText([t("try.best", { move }), state !== "shown" && verdict]);
  return t(isAnswered.value ? "try.worse" : "try.again", { move, chance: chanceText(side, value) });
});

const nextButton = useTemplateRef<HTMLElement>("next");

async function settle(result: "right" | "wrong" | "shown"): Promise<void> {
  await until(study).toBeTruthy();
  supply.update(code, (progress) => tried(progress, code, result));
  await nextTick();
  scrollTo(0, 0);
  if (result !== "wrong") nextButton.value?.focus({ preventScroll: true });
}

async function move(step: Step): Promise<MoveAnswer> {
  const { moves, answer } = await until(study).toBeTruthy();
  const { cost = 0, isFound: isRight = false } = judge(moves, step) ?? {};
  lastTry.value = { step, isRight, value: answer.value + (side === "hvt" ? cost : -cost) };
  playSound(isRight ? "crit" : "flip");
  await settle(isRight ? "right" : "wrong");
  return { ok: true };
}

function showAnswer(): Promise<void> {
  lastTry.value = undefined;
  return settle("shown");
}
</script>

<template>
  <GameTable :match :viewer="side" :move jump scripted quiz :aids="false">
    <template #people>
      <p class="clipped" data-testid="progress">
        <b>{{ t("yourLevel", { level: levelOf(supply.progress), levels: PUZZLE_LEVELS }) }}</b>
        <span class="muted"> · {{ t("solved", { count: supply.progress.solved }) }}</span>
      </p>
    </template>
    <template #note>
      <section :aria-label="t('puzzle')">
        <div class="head">
          <p class="task">
            <span class="caption"
              >{{ study ? t("level", { level: study.level }) : t("puzzle") }} ·
              {{ PRESET_NAMES[presetOf(view) ?? "standard"] }}</span
            >
            <b data-testid="task">{{ taskText(position) }}</b>
          </p>
          <p class="status" :class="{ right: lastTry?.isRight }" role="status">
            <AppIcon v-if="lastTry" :name="lastTry.isRight ? 'check' : 'x'" />
            <SolverStatus v-if="isSeeking">{{ t("finding") }}</SolverStatus>
            <SolverStatus v-else-if="!study" />
            <template v-else>{{ status }}</template>
          </p>
          <div class="row">
            <button v-if="isAnswered" ref="next" class="btn small teal" :aria-busy="isSeeking" @click="emit('next')">
              {{ t("next") }}
            </button>
            <button v-else class="btn small" @click="showAnswer">{{ t("show") }}</button>
            <CopyButton class="small" :link="links.page(`/puzzles/${code}`)"
              ><span class="copy">{{ t("copyLink") }}</span></CopyButton
            >
          </div>
        </div>
        <PuzzleAnswer v-if="study && isAnswered" :position :study />
      </section>
    </template>
  </GameTable>
</template>

<style scoped>
section {
  display: grid;
  gap: 6px;
  padding: 6px var(--edge);
  border-bottom: 1px solid var(--decision);
  background: #17234a;
  font-size: 16px;
}
.head {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 0 24px;
}
.task {
  display: grid;
  line-height: 1.2;
}
.status {
  display: flex;
  align-items: center;
  gap: 6px;
}
.status svg {
  flex: none;
  color: var(--wound);
}
.status.right svg {
  color: var(--clear);
}
.btn {
  box-shadow: none;
}
@media (width < 900px) {
  section {
    padding-block: 4px;
    font-size: 14px;
  }
  .head {
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 6px;
  }
  .status {
    grid-area: 2 / 1 / 3 / 3;
  }
}
@media (width < 640px) {
  /* The icon stands for it, and the words stay for a screen reader. */
  .copy {
    position: absolute;
    clip-path: inset(50%);
    width: 1px;
    overflow: hidden;
    white-space: nowrap;
  }
}
</style>
