import { FACES, fold, rollFor, type Die, type MatchRecord, type Outcome, type Step } from "@hvt/rules";
import { contestOdds } from "../odds.ts";

/** Neighbouring faces of a roll that do the same thing. */
export interface Branch {
  readonly outcome: Outcome;
  readonly faces: readonly Die[];
  /** The operators' chance after it. */
  readonly value: number;
}

/** Where each face of a move's roll leads. The six average to the move's own value. A variable has no roll, and so none. */
export function branchesOf(view: MatchRecord, move: Step): Branch[] {
  const roll = "operator" in move ? rollFor(fold(view).position, move) : null;
  if (!roll?.ok) return [];
  const outcomes = roll.value.faces;
  return FACES.filter((die) => die === 1 || outcomes[die] !== outcomes[(die - 1) as Die]).map((first) => ({
    outcome: outcomes[first],
    faces: FACES.filter((die) => outcomes[die] === outcomes[first]),
    value: contestOdds({ ...view, steps: [...view.steps, move, { type: "roll", die: first }] }) ?? 0,
  }));
}
