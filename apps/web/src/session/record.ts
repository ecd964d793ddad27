import { cut, fold, redact, replay, type MatchRecord, type Replay, type Viewer } from "@hvt/rules";

/** A record with every position that it passes through. The site folds records only here, and hands this value round. */
export interface FoldedMatch extends Replay {
  readonly record: MatchRecord;
}

export function foldMatch(record: MatchRecord): FoldedMatch {
  return { record, ...fold(record) };
}

/** `foldMatch` for a record that may hold an illegal step. */
export function foldIfLegal(record: MatchRecord): FoldedMatch | null {
  const result = replay(record);
  return result.ok ? { record, ...result.value } : null;
}

/** The match as it stood after its first `steps` steps. It still knows the cards that were turned up later. */
export function rewind({ record, moments, position }: FoldedMatch, steps: number): FoldedMatch {
  return { record: cut(record, steps), moments: moments.slice(0, steps), position: moments[steps]?.before ?? position };
}

/** The match without the cards that are hidden from this viewer. */
export function seenBy({ record, position }: FoldedMatch, viewer: Viewer): FoldedMatch {
  return foldMatch(redact(record, viewer, position));
}
