import type { CreateRequest } from "@hvt/protocol";
import type { MatchRecord, Position, Result, Side, Step } from "@hvt/rules";
import type { KeyOf } from "@hvt/text";

type NoteIdOf<Key> = Key extends `note.${infer Id}.text` ? Id : never;

export interface Note {
  /** The key of its title and text. */
  readonly id: NoteIdOf<KeyOf<"learn">>;
  /** A selector for the thing that the note points at. */
  readonly anchor: string;
}

export type LessonId = "operators" | "hvt" | "versus";

export interface Lesson {
  /** Its address, and the key of its words and its saved progress. */
  readonly id: LessonId;

  readonly side: Side;
  /** The table as the learner first sees it. */
  readonly opening: MatchRecord;
  /** The notes for each decision, by the number of steps before it. The last of each asks for the move. */
  readonly notes: Readonly<Partial<Record<number, readonly Note[]>>>;
  /** The learner's move and all that follows it up to their next one, or why the lesson wants another. */
  answer(record: MatchRecord, position: Position, move: Step): Result<readonly Step[], { ok: false; error: string }>;
  isOver(position: Position): boolean;

  /** The match against a bot that is offered afterwards. */
  readonly realMatch: Partial<CreateRequest>;
}

export const note = (id: Note["id"], anchor: string): Note => ({ id, anchor });

export const CHALLENGE = "[data-challenge]";
export const station = (operator: string) => `[data-operator="${operator}"]`;
export const rolls = (operator: string) => `#rolls-${operator}`;
export const part = (name: string) => `[data-part="${name}"]`;
