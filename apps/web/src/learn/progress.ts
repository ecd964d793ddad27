import type { MatchRecord, Step } from "@hvt/rules";
import { browserStorage } from "../device/storage.ts";
import { foldIfLegal, type FoldedMatch } from "../session/record.ts";
import { HVT_LESSON } from "./hvt-lesson.ts";
import type { Lesson, LessonId } from "./lesson.ts";
import { OPERATORS_LESSON } from "./operators-lesson.ts";
import { VERSUS_LESSON } from "./versus-lesson.ts";

/** In the order in which they are taken. */
export const LESSONS: Readonly<Record<LessonId, Lesson>> = {
  operators: OPERATORS_LESSON,
  hvt: HVT_LESSON,
  versus: VERSUS_LESSON,
};

const keyOf = ({ id }: Lesson) => `hvt.lesson.${id}`;

/** Where the gauntlet that is being built in a lesson is kept. */
export const draftKeyOf = (lesson: Lesson) => `${keyOf(lesson)}.draft`;

function stored(lesson: Lesson): FoldedMatch | null {
  const steps = browserStorage.get(keyOf(lesson));
  return Array.isArray(steps) ? foldIfLegal({ ...lesson.opening, steps: steps as Step[] }) : null;
}

/** Where the learner left off. A lesson that is finished, or whose saved steps no longer fit it, starts again. */
export function savedLesson(lesson: Lesson): FoldedMatch | null {
  const match = stored(lesson);
  return match && lesson.notes[match.moments.length] ? match : null;
}

export function isFinished(lesson: Lesson): boolean {
  const match = stored(lesson);
  return match !== null && lesson.isOver(match.position);
}

/** A draft belongs to the decision before this record, so it goes. */
export function saveLesson(lesson: Lesson, record: MatchRecord | null): void {
  if (record) browserStorage.set(keyOf(lesson), record.steps);
  else browserStorage.remove(keyOf(lesson));
  browserStorage.remove(draftKeyOf(lesson));
}
