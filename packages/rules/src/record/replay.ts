import type { Deck } from "../deck/deck.ts";
import { apply } from "../play/apply.ts";
import { startingPosition, type Position } from "../play/position.ts";
import type { Step } from "../play/step.ts";
import type { RuleReason } from "../reasons.ts";
import { accept, orThrow, reasonOf, type Refusal, type Result } from "../result.ts";
import { deckOf, type MatchRecord } from "./record.ts";

export type RecordFault = Refusal & {
  /** The index, from 0, of the step at fault, if it is a step. */
  readonly step?: number;
  /** Of a file with an illegal step, the record up to that step. */
  readonly legalPart?: MatchRecord;
};

/** One step, with the positions on either side of it. */
export interface Moment {
  readonly before: Position;
  readonly step: Step;
  readonly after: Position;
}

export interface Replay {
  readonly moments: readonly Moment[];
  readonly position: Position;
}

export function stepFault(step: number, refusal: Refusal): RecordFault {
  return { ok: false, kind: "illegal-step", values: { step, reason: reasonOf<RuleReason>(refusal) }, step };
}

/** Folds a record, full or redacted, or names its first illegal step. */
export function replay(record: MatchRecord, deck: Deck = deckOf(record)): Result<Replay, RecordFault> {
  const moments: Moment[] = [];
  let position = startingPosition(record, deck);
  for (const step of record.steps) {
    const next = apply(position, step);
    if (!next.ok) return stepFault(moments.length, next);
    moments.push({ before: position, step, after: next.value });
    position = next.value;
  }
  return accept({ moments, position });
}

/** `replay` for a record that is known to be legal. It throws if it is not. */
export function fold(record: MatchRecord, deck: Deck = deckOf(record)): Replay {
  return orThrow(replay(record, deck));
}

/** The record as it stood after its first `length` steps. Redact it afterwards to show that moment. */
export function cut(record: MatchRecord, length: number): MatchRecord {
  const delegated = record.delegated?.filter((step) => step < length);
  return { ...record, ...(delegated && { delegated }), steps: record.steps.slice(0, length) };
}
