import { fold, type MatchRecord, type Position } from "@hvt/rules";
import { affordsOdds } from "./budget.ts";
import { squadOf } from "./mission.ts";
import { ratesTargetsExactly } from "./targets.ts";

/** With the fourth card face up, only one is unseen, and so the estimate is exact. */
const EXACT_FROM = 3;

export function isEstimateAt(position: Position): boolean {
  const { deck, phase, team, target, cleared } = position;
  if (!deck.file || phase.kind === "over" || team.length === 0 || cleared >= EXACT_FROM) return false;
  return target ? !affordsOdds(squadOf(position)) : !ratesTargetsExactly(position);
}

/**
 * Whether the odds, hint, moves and targets of this position are estimates, because its deck makes exact ones too costly.
 * Whoever shows them must then say so. It is never true of the standard deck.
 */
export function isEstimate(record: MatchRecord): boolean {
  return isEstimateAt(fold(record).position);
}
