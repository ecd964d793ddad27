import { fold, winnerOf, type MatchRecord, type Position } from "@hvt/rules";
import { isOpen, valueOf } from "./value.ts";

/** The operators' chance of winning the mission, under best play by both sides. */
export interface Odds {
  /** As if all cards were face up. `null` while a card still to come is hidden or not drawn. */
  readonly open: number | null;
  /** With each face-down card an even draw from those not yet revealed. `null` until a target is named. */
  readonly blind: number | null;
}

function blindAt(position: Position): number | null {
  return position.target || winnerOf(position) ? valueOf(position, "blind") : null;
}

function missionAt(record: MatchRecord): Position {
  return { ...fold(record).position, firstLeg: null };
}

export function blindOdds(record: MatchRecord): number | null {
  return blindAt(missionAt(record));
}

/** `blind` for what is being played for: the mission, or in a second leg the series, where a draw counts half. */
export function contestOdds(record: MatchRecord): number | null {
  return blindAt(fold(record).position);
}

export function odds(record: MatchRecord): Odds {
  const position = missionAt(record);
  return { open: isOpen(position) ? valueOf(position, "open") : null, blind: blindAt(position) };
}
