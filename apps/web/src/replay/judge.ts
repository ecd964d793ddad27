import type { Step } from "@hvt/rules";
import type { RatedMove } from "@hvt/solver";
import { gradeOf, type Grade } from "@hvt/solver/accuracy";

/** Chances closer than this differ by rounding alone. */
const TIE = 1e-12;

export interface Judgement {
  readonly cost: number;
  readonly grade: Grade;
  readonly isFound: boolean;
}

const nameOf = (step: Step) => JSON.stringify(step, Object.keys(step).sort());

/** A move against all the legal ones, best first. There are thousands of drafts, so a fine one will do. */
export function judge(moves: readonly RatedMove[], move: Step): Judgement | null {
  const name = nameOf(move);
  const [best, made] = [moves[0], moves.find(({ step }) => nameOf(step) === name)];
  if (!best || !made) return null;
  const gap = Math.abs(best.value - made.value);
  const cost = gap < TIE ? 0 : gap;
  const grade = gradeOf(cost);
  return { cost, grade, isFound: grade === "best" || (grade === "fine" && move.type === "arrange") };
}
