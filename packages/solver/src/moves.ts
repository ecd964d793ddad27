import { actorOf, choicesOf, fold, type MatchRecord, type Position, type Step } from "@hvt/rules";
import { missionOf } from "./mission.ts";
import { estimateTargets, rateTargetsAt } from "./targets.ts";
import { after, isOpen, named, TIE, valueOf, type Outlook } from "./value.ts";

export interface RatedMove {
  readonly step: Step;
  /** The operators' chance once the move is made. In a second leg, it is their chance of the series. */
  readonly value: number;
}

/** Best first for the side to move. Moves that differ by rounding alone stay in the order given. */
function ranked(moves: RatedMove[], sign: 1 | -1): RatedMove[] {
  return moves.sort((a, b) => (Math.abs(a.value - b.value) < TIE ? 0 : sign * (a.value - b.value)));
}

function rateChoices(position: Position, steps: readonly Step[], outlook: Outlook): RatedMove[] {
  return steps.map((step) => ({ step, value: valueOf(after(position, step), outlook) }));
}

export function rateOperatorMoves(position: Position, outlook: Outlook): RatedMove[] {
  return ranked(rateChoices(position, choicesOf(position, "operators"), outlook), -1);
}

/** What stands for `blind`: itself, or its estimate. */
export type Unseen = Extract<Outlook, "blind" | "estimate">;

function rateHvtMoves(position: Position, unseen: Unseen): RatedMove[] {
  const { phase, target, hand } = position;
  if (!target) {
    const targets = unseen === "blind" ? rateTargetsAt(position) : estimateTargets(position);
    return targets.map(({ card, blind }) => ({ step: { type: "target", card }, value: blind }));
  }
  if (phase.kind !== "arrange") {
    return rateChoices(position, choicesOf(position, "hvt"), isOpen(position) ? "open" : unseen);
  }
  if (!isOpen(position)) return [];
  const drafts = missionOf(position, target).drafts(named(hand)).all();
  return drafts.map(({ cards, value }) => ({ step: { type: "arrange", cards }, value }));
}

export function rateMovesAt(position: Position, unseen: Unseen = "blind"): RatedMove[] {
  return actorOf(position) === "hvt" ? ranked(rateHvtMoves(position, unseen), 1) : rateOperatorMoves(position, unseen);
}

/**
 * Every legal move of the side to move, its best first; none when chance is next or the match is over.
 * The operators' moves and the targets are rated by `blind`. The HVT's other moves are rated by `open`,
 * or by `blind` in a view that hides a card still to come.
 */
export function rateMoves(record: MatchRecord): RatedMove[] {
  return rateMovesAt(fold(record).position);
}
