import { GAUNTLET_LENGTH, type Position, type Step } from "@hvt/rules";
import { facesOf } from "./obvious.ts";

export const PUZZLE_LEVELS = 4;

/** Below this lead, the answer is harder to be sure of. */
const NARROW_LEAD = 0.04;

/** Whether the answer's own roll looks much worse than the trap's: two good faces fewer, or more that kill. */
function isSacrifice(position: Position, answer: Step, trap: Step): boolean {
  if (answer.type === "deploy" && trap.type === "deploy") {
    const fewer = facesOf(position, trap, "clear", "crit") - facesOf(position, answer, "clear", "crit");
    return fewer >= 2 || facesOf(position, answer, "kia") > facesOf(position, trap, "kia");
  }
  // A free heal and a kill are each hard to pass up.
  return trap.type === "heal" || trap.type === "aim";
}

interface Choice {
  readonly answer: Step;
  readonly trap: Step;
  readonly wrongMoves: number;
  readonly lead: number;
}

/** One level for each thing that makes the answer harder to find. */
export function puzzleLevel(position: Position, { answer, trap, wrongMoves, lead }: Choice): number {
  const hurdles = [
    wrongMoves > 1,
    lead < NARROW_LEAD,
    isSacrifice(position, answer, trap),
    position.cleared < GAUNTLET_LENGTH - 1,
    position.firstLeg !== null,
  ];
  return Math.min(PUZZLE_LEVELS, Math.max(1, hurdles.filter(Boolean).length));
}
