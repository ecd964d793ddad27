<script setup lang="ts">
import type { MoveAnswer } from "@hvt/protocol";
import type { Step } from "@hvt/rules";
import { t } from "@hvt/text/words/learn";
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from "vue";
import type { LessonId, Note } from "../learn/lesson.ts";
import { draftKeyOf, LESSONS, savedLesson, saveLesson } from "../learn/progress.ts";
import { foldMatch } from "../session/record.ts";
import { playBot } from "../session/start.ts";
import GameTable from "../table/GameTable.vue";
import CoachNote from "../table/help/CoachNote.vue";
import AppIcon from "../ui/AppIcon.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import { useTask } from "../ui/task.ts";
import { usePageTitle } from "../ui/title.ts";

const { id } = defineProps<{ id: LessonId }>();
const lesson = LESSONS[id];
const { side } = lesson;
const task = useTask();
usePageTitle(() => t(`title.${id}`));

const match = shallowRef(savedLesson(lesson) ?? foldMatch(lesson.opening));
const record = computed(() => match.value.record);
const position = computed(() => match.value.position);
const table = useTemplateRef<{ playing: boolean; shown: number }>("table");
const settled = computed(() => table.value?.playing === false && table.value.shown === record.value.steps.length);

const page = ref(0);
const notes = computed(() => lesson.notes[record.value.steps.length] ?? []);
/** The last note stays up while a move plays out, so that the table below it keeps still. */
const note = computed<Note | undefined>((last) => (settled.value ? notes.value[page.value] : last));
const closed = ref(false);
watch(note, () => (closed.value = false));
const over = computed(() => lesson.isOver(position.value));
const nextButton = useTemplateRef<HTMLElement>("next");

/** The note itself corrects a wrong move, since a toast could lie over the operator whom it names. */
const wrongMove = shallowRef<Step | null>(null);
const correction = computed(() => {
  const answer = wrongMove.value && lesson.answer(record.value, position.value, wrongMove.value);
  return answer?.ok === false ? answer.error : undefined;
});

function move(step: Step): Promise<MoveAnswer> {
  const answer = lesson.answer(record.value, position.value, step);
  page.value = answer.ok ? 0 : notes.value.length - 1;
  wrongMove.value = answer.ok ? null : step;
  if (answer.ok) {
    match.value = foldMatch({ ...record.value, steps: [...record.value.steps, ...answer.value] });
    saveLesson(lesson, record.value);
  } else closed.value = false;
  return Promise.resolve({ ok: true });
}

watch([note, closed], async ([now]) => {
  await nextTick();
  await nextTick();
  if (now)
    (nextButton.value ?? document.querySelector<HTMLElement>("main [data-focus]"))?.focus({ preventScroll: true });
});

const playForReal = () => task.run(() => playBot({ side, strength: 1, ...lesson.realMatch }));
</script>

<template>
  <GameTable
    ref="table"
    :match
    :viewer="side"
    scripted
    :draft-key="draftKeyOf(lesson)"
    :move="over && side === 'hvt' ? undefined : move"
  >
    <template #people>
      <b class="clipped">{{ t(`title.${id}`) }}</b>
      <RouterLink class="btn small skip" to="/learn">{{ t("skip") }}</RouterLink>
    </template>
    <template #tools>
      <button v-if="closed" class="icon-btn" :aria-label="t('showNote')" :title="t('showNote')" @click="closed = false">
        <AppIcon name="graduation-cap" />
      </button>
    </template>
    <template #result>
      <p>{{ t(`closing.${id}`) }}</p>
      <button class="btn go" @click="playForReal">{{ t("play.match") }}</button>
      <RouterLink class="btn small" to="/learn/hvt">{{ t("next.hvt") }}</RouterLink>
      <RouterLink class="btn small" to="/puzzles">{{ t("puzzles.try") }}</RouterLink>
      <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
    </template>
    <template #notice>
      <div role="status">
        <CoachNote
          v-if="note && !closed"
          :key="correction"
          :amiss="!!correction"
          :title="t(`note.${note.id}`)"
          :anchor="settled ? note.anchor : undefined"
        >
          {{ correction ?? t(`note.${note.id}.text`) }}
          <template #buttons>
            <button v-if="settled && page < notes.length - 1" ref="next" class="btn small" @click="page++">
              {{ t("next") }}
            </button>
            <button class="icon-btn" :aria-label="t('closeNote')" @click="closed = true"><AppIcon name="x" /></button>
          </template>
        </CoachNote>
      </div>
    </template>
    <ModalDialog
      v-if="over && settled && side === 'hvt'"
      :title="t('complete')"
      :width="420"
      @close="$route.path === `/learn/${id}` && $router.push('/learn')"
    >
      <p>{{ t(`closing.${id}`) }}</p>
      <button class="btn go" @click="playForReal">
        {{ t(lesson.realMatch.legs ? "play.series" : "play.match") }}
      </button>
      <RouterLink v-if="id === 'hvt'" class="btn small" to="/learn/versus">{{ t("next.versus") }}</RouterLink>
      <RouterLink class="btn small" to="/puzzles">{{ t("puzzles.try") }}</RouterLink>
      <p v-if="task.error" class="error" role="alert">{{ task.error }}</p>
    </ModalDialog>
  </GameTable>
</template>

<style scoped>
.btn.skip {
  min-height: 36px;
  box-shadow: none;
}
</style>
