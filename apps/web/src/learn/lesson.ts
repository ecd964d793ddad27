import type { MatchRecord, Position, Result, Side, Step } from "@hvt/rules";

export interface Note {
  readonly title: string;
  readonly text: string;
  /** A selector for the thing that the note points at. */
  readonly anchor: string;
}

export interface Lesson {
  readonly title: string;
  readonly summary: string;
  readonly side: Side;
  /** The table as the learner first sees it. */
  readonly opening: MatchRecord;
  /** The notes for each decision, by the number of steps before it. The last of each asks for the move. */
  readonly notes: Readonly<Partial<Record<number, readonly Note[]>>>;
  /** The learner's move and all that follows it up to their next one, or why the lesson wants another. */
  answer(record: MatchRecord, position: Position, move: Step): Result<readonly Step[], { ok: false; error: string }>;
  isOver(position: Position): boolean;
  readonly closing: string;
}

export const station = (operator: string) => `[data-operator="${operator}"]`;
export const rolls = (operator: string) => `#rolls-${operator}`;
export const region = (label: string) => `section[aria-label="${label}"]`;
