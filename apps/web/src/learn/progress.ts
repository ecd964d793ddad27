import { replay, type MatchRecord, type Side, type Step } from "@hvt/rules";
import { browserShelf } from "../storage.ts";
import { HVT_LESSON } from "./hvt-lesson.ts";
import type { Lesson } from "./lesson.ts";
import { OPERATORS_LESSON } from "./operators-lesson.ts";

export const LESSONS: Readonly<Record<Side, Lesson>> = { operators: OPERATORS_LESSON, hvt: HVT_LESSON };

const keyOf = ({ side }: Lesson) => `hvt.lesson.${side}`;

/** Where the learner left off. A lesson that is finished, or whose saved steps no longer fit it, starts again. */
export function savedLesson(lesson: Lesson): MatchRecord | null {
  const steps = browserShelf.get(keyOf(lesson));
  if (!Array.isArray(steps) || !lesson.notes[steps.length]) return null;
  const record = { ...lesson.opening, steps: steps as Step[] };
  return replay(record).ok ? record : null;
}

export function saveLesson(lesson: Lesson, record: MatchRecord | null): void {
  if (record) browserShelf.set(keyOf(lesson), record.steps);
  else browserShelf.remove(keyOf(lesson));
}
