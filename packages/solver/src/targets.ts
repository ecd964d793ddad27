import { fold, type MatchRecord, type Position, type TargetId } from "@hvt/rules";
import { estimateOf, ratingOf } from "./mission.ts";

export interface RatedTarget {
  readonly card: TargetId;
  readonly blind: number;
}

function lowestFirst({ deck }: Position, rate: (card: TargetId) => number): RatedTarget[] {
  return deck.targets.ids.map((card) => ({ card, blind: rate(card) })).sort((a, b) => a.blind - b.blind);
}

export function rateTargetsAt(position: Position): RatedTarget[] {
  if (position.team.length === 0) throw new Error("Targets cannot be rated before the team is dealt.");
  return lowestFirst(position, (card) => ratingOf(position, card));
}

/** Every target by `blind` against this record's team at full strength, the operators' worst first. */
export function rateTargets(record: MatchRecord): RatedTarget[] {
  return rateTargetsAt(fold(record).position);
}

export function estimateTargets(position: Position): RatedTarget[] {
  return lowestFirst(position, (card) => estimateOf(position, card));
}
