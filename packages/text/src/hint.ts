import type { Position, Step } from "@hvt/rules";
import { describeMove } from "./describe-move.ts";

/** The solver's advice on one decision. */
interface Advice {
  readonly step: Step;
  readonly equals: readonly Step[];
  readonly runnerUp: Step | null;
  readonly margin: number;
}

/** A change in chance, in percentage points. */
export function points(change: number): string {
  const size = Math.abs(change) * 100;
  return size > 0 && size < 0.05 ? "under 0.1" : size.toFixed(size > 0 && size < 9.95 ? 1 : 0);
}

function equalsText(position: Position, equals: readonly Step[]): string {
  const [first, ...more] = equals;
  if (!first) return "";
  if (first.type === "arrange")
    return more.length ? `${equals.length} other drafts are just as good.` : "One other draft is just as good.";
  return `Just as good: ${describeMove(position, first)}${more.length ? `, and ${more.length} more` : ""}.`;
}

function runnerUpText(position: Position, { equals, runnerUp, margin }: Advice): string {
  if (!runnerUp || margin === 0) return "";
  const which = runnerUp.type === "arrange" ? "" : ` (${describeMove(position, runnerUp)})`;
  const size = margin < 0.01 ? "only a little" : margin < 0.05 ? "clearly" : "far";
  const subject = equals.length ? "The best of the rest" : "The next best";
  return `${subject}${which} is ${size} worse, by ${points(margin)} points of winning chance.`;
}

/** The best move, then those that are as good, and only then how far behind the rest are. */
export function hintText(position: Position, advice: Advice): string {
  const others = advice.runnerUp
    ? [equalsText(position, advice.equals), runnerUpText(position, advice)]
    : ["No other move would play any differently."];
  return [`${describeMove(position, advice.step)}.`, ...others].filter(Boolean).join(" ");
}
