import { fold, targetsOnOffer, type MatchRecord, type Position, type TargetId } from "@hvt/rules";
import { affordsTargets } from "./budget.ts";
import { targetSignature } from "./fight.ts";
import { estimateOf, ratingOf, squadOf } from "./mission.ts";

export interface RatedTarget {
  readonly card: TargetId;
  readonly blind: number;
}

function lowestFirst(position: Position, rate: (card: TargetId) => number): RatedTarget[] {
  return targetsOnOffer(position)
    .map((card) => ({ card, blind: rate(card) }))
    .sort((a, b) => a.blind - b.blind);
}

/** Whether this deck lets every target on offer be rated exactly. */
export function ratesTargetsExactly(position: Position): boolean {
  const squad = squadOf(position);
  const fights = new Set(targetsOnOffer(position).map((card) => targetSignature(squad.deck, squad.team, card)));
  return affordsTargets(squad, fights.size);
}

export function rateTargetsAt(position: Position): RatedTarget[] {
  if (position.team.length === 0) throw new Error("Targets cannot be rated before the team is dealt.");
  if (!ratesTargetsExactly(position)) return estimateTargets(position);
  return lowestFirst(position, (card) => ratingOf(position, card));
}

/** Every target on offer by `blind` against this record's team at full strength, the operators' worst first. */
export function rateTargets(record: MatchRecord): RatedTarget[] {
  return rateTargetsAt(fold(record).position);
}

export function estimateTargets(position: Position): RatedTarget[] {
  return lowestFirst(position, (card) => estimateOf(position, card));
}
