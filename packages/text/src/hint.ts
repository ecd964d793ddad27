import type { Position, Step } from "@hvt/rules";
import { describeMove } from "./describe-move.ts";
import { decimalText, sentencesText } from "./translation/formats.ts";
import { numbersKept } from "./why/variables.ts";
import { t } from "./words/moves.ts";

/** The solver's advice on one decision. */
interface Advice {
  readonly step: Step;
  readonly equals: readonly Step[];
  readonly runnerUp: Step | null;
  readonly margin: number;
}

/** A change in chance, in percentage points, as a message's values. One too small to show is "under" 0.1. */
export function pointValues(change: number): { points: string; bound: "under" | "none" } {
  const size = Math.abs(change) * 100;
  return size > 0 && size < 0.05
    ? { points: decimalText(0.1, 1), bound: "under" }
    : { points: decimalText(size, size > 0 && size < 9.95 ? 1 : 0), bound: "none" };
}

/** The same as a figure with no unit. */
export function points(change: number): string {
  const { points: figure, bound } = pointValues(change);
  return bound === "under" ? t("points.under", { least: figure }) : figure;
}

/** A change in the chance that is played for: the mission's, or in a second leg the series'. */
export function chancePoints({ firstLeg }: Position, change: number): string {
  return t(firstLeg ? "points.series" : "points.mission", pointValues(change));
}

function equalsText(position: Position, equals: readonly Step[]): string {
  const [first, ...more] = equals;
  if (!first) return "";
  if (first.type === "arrange") return t("hint.equalDrafts", { count: equals.length });
  return t("hint.equal", { move: describeMove(position, first), more: more.length });
}

function runnerUpText(position: Position, { equals, runnerUp, margin }: Advice): string {
  if (!runnerUp || margin === 0) return "";
  const size = margin < 0.01 ? "little" : margin < 0.05 ? "clear" : "far";
  const values = { which: equals.length ? "rest" : "next", size, gap: chancePoints(position, margin) };
  return runnerUp.type === "arrange"
    ? t("hint.nextDraft", values)
    : t("hint.nextMove", { ...values, move: describeMove(position, runnerUp) });
}

/** The best move and what it keeps for later, then those that are as good, and only then how far behind the rest are. */
export function hintText(position: Position, advice: Advice): string {
  const others = advice.runnerUp
    ? [equalsText(position, advice.equals), runnerUpText(position, advice)]
    : [t("hint.alike")];
  const { step } = advice;
  const kept = step.type === "variable" ? numbersKept(position, step.number) : [];
  return sentencesText([t("hint.best", { move: describeMove(position, step) }), ...kept, ...others]);
}

export function estimateNote(): string {
  return t("estimates");
}
