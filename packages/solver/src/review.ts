import {
  actorOf,
  fold,
  winnerOf,
  type MatchRecord,
  type Moment,
  type Position,
  type Side,
  type Step,
  type TargetId,
} from "@hvt/rules";
import { found } from "./lookup.ts";
import { rateMovesAt } from "./moves.ts";
import { rateTargetsAt, type RatedTarget } from "./targets.ts";
import { isOpen, TIE, valueOf } from "./value.ts";

export type Part = "dice" | Side | "hidden" | "forfeit";

export interface ReviewPoint {
  /** The index of the step in the record. */
  readonly step: number;
  /** `open` after that step. */
  readonly value: number;
  /** Whose change it is; `null` for the first point, the draw. */
  readonly part: Exclude<Part, "hidden"> | null;
  /** What the step adds to `part`. With `hidden`, it is the whole change in `value`. */
  readonly change: number;
  /** What an operators' move adds to the hidden cards' part; 0 for any other step. */
  readonly hidden: number;
}

export interface Call {
  readonly step: number;
  readonly played: Step;
  readonly better: Step;
  /** The chance that the side gave away, above 0. */
  readonly cost: number;
}

export interface TargetRating extends RatedTarget {
  readonly lowest: RatedTarget;
  /** `blind` above the lowest target's. */
  readonly cost: number;
}

/** A finished match taken apart: `start` plus the `parts` is the `result`. */
export interface Review {
  readonly points: readonly ReviewPoint[];
  readonly start: number;
  readonly result: 0 | 1;
  readonly parts: Readonly<Record<Part, number>>;
  readonly target: TargetRating;
  /** `null` for a side that gave nothing away. */
  readonly costliest: Readonly<Record<Side, Call | null>>;
}

function withoutRounding(change: number): number {
  return Math.abs(change) < TIE ? 0 : change;
}

function pointOf({ before, step: played, after }: Moment, step: number, previous: number): ReviewPoint {
  const value = valueOf(after, "open");
  const actor = actorOf(before);
  const part = played.type === "forfeit" ? "forfeit" : actor === "operators" || actor === "hvt" ? actor : "dice";
  const change = part === "operators" ? valueOf(after, "blind") - valueOf(before, "blind") : value - previous;
  return { step, value, part, change: withoutRounding(change), hidden: withoutRounding(value - previous - change) };
}

function costliestCall(side: Side, points: readonly ReviewPoint[], moments: readonly Moment[]): Call | null {
  const mistakes = points.filter(({ part, change }) => part === side && change !== 0);
  const [worst] = mistakes.sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  if (!worst) return null;
  const { before, step: played } = found(moments[worst.step]);
  return { step: worst.step, played, better: found(rateMovesAt(before)[0]).step, cost: Math.abs(worst.change) };
}

function rateTarget(position: Position, card: TargetId): TargetRating {
  const targets = rateTargetsAt(position);
  const lowest = found(targets[0]);
  const { blind } = found(targets.find((target) => target.card === card));
  return { card, blind, lowest, cost: withoutRounding(blind - lowest.blind) };
}

/** `null` for a match that is still running, that ended before its draw, or whose record still hides cards. */
export function review(record: MatchRecord): Review | null {
  const { moments, position } = fold(record);
  const winner = winnerOf(position);
  const draw = moments.findIndex(({ step }) => step.type === "draw");
  if (!winner || !position.target || draw < 0 || !moments.slice(draw).every(({ after }) => isOpen(after))) return null;

  const start = valueOf(found(moments[draw]).after, "open");
  const points: ReviewPoint[] = [{ step: draw, value: start, part: null, change: 0, hidden: 0 }];
  const parts = { dice: 0, operators: 0, hvt: 0, hidden: 0, forfeit: 0 };
  for (let step = draw + 1; step < moments.length; step++) {
    const point = pointOf(found(moments[step]), step, found(points.at(-1)).value);
    if (point.part) parts[point.part] += point.change;
    parts.hidden += point.hidden;
    points.push(point);
  }
  const costliest = {
    operators: costliestCall("operators", points, moments),
    hvt: costliestCall("hvt", points, moments),
  };
  const result = winner === "operators" ? 1 : 0;
  return { points, start, result, parts, target: rateTarget(position, position.target), costliest };
}
