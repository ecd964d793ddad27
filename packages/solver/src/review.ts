import {
  actorOf,
  fold,
  type MatchRecord,
  type Moment,
  type Position,
  type Side,
  type Step,
  type TargetId,
} from "@hvt/rules";
import type { Score } from "./accuracy.ts";
import { assessPlay, type Decision } from "./assess.ts";
import { worthOfEnd } from "./ending.ts";
import { isEstimateAt } from "./exactness.ts";
import { found } from "./lookup.ts";
import { rateTargetsAt, type RatedTarget } from "./targets.ts";
import { valueOf, withoutRounding } from "./value.ts";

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

/** A finished match taken apart: `start` plus the `parts` is the `result`. A second leg's chances are the series'. */
export interface Review {
  readonly points: readonly ReviewPoint[];
  readonly start: number;
  /** 1 or 0, or 0.5 for a drawn series. */
  readonly result: number;
  readonly parts: Readonly<Record<Part, number>>;
  readonly target: TargetRating;
  /** `null` for a side that gave nothing away. */
  readonly costliest: Readonly<Record<Side, Call | null>>;
  readonly sides: Readonly<Record<Side, Score>>;
  /** Given if the deck is so costly to solve that some of the figures are estimates. */
  readonly estimate?: true;
}

function pointOf({ before, step: played, after }: Moment, step: number, previous: number): ReviewPoint {
  const value = valueOf(after, "open");
  const actor = actorOf(before);
  const part = played.type === "forfeit" ? "forfeit" : actor === "operators" || actor === "hvt" ? actor : "dice";
  const change = part === "operators" ? valueOf(after, "blind") - valueOf(before, "blind") : value - previous;
  return { step, value, part, change: withoutRounding(change), hidden: withoutRounding(value - previous - change) };
}

/** The target has a rating of its own, and a forfeit is no call. */
function costliestCall(side: Side, decisions: readonly Decision[]): Call | null {
  const calls = decisions.flatMap(({ step, side: whose, kind, played, best, cost }) =>
    whose === side && kind !== "target" && best && cost > 0 ? { step, played, better: best, cost } : [],
  );
  return calls.sort((a, b) => b.cost - a.cost)[0] ?? null;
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
  const draw = moments.findIndex(({ step }) => step.type === "draw");
  const assessment = draw < 0 ? null : assessPlay(record);
  if (!assessment || !position.target) return null;

  const start = valueOf(found(moments[draw]).after, "open");
  const points: ReviewPoint[] = [{ step: draw, value: start, part: null, change: 0, hidden: 0 }];
  const parts = { dice: 0, operators: 0, hvt: 0, hidden: 0, forfeit: 0 };
  for (let step = draw + 1; step < moments.length; step++) {
    const point = pointOf(found(moments[step]), step, found(points.at(-1)).value);
    if (point.part) parts[point.part] += point.change;
    parts.hidden += point.hidden;
    points.push(point);
  }
  const { decisions, sides } = assessment;
  const costliest = { operators: costliestCall("operators", decisions), hvt: costliestCall("hvt", decisions) };
  const target = rateTarget(position, position.target);
  const estimate = moments.some(({ before }) => isEstimateAt(before));
  return {
    points,
    start,
    result: worthOfEnd(position),
    parts,
    target,
    costliest,
    sides,
    ...(estimate && { estimate }),
  };
}
