import {
  actorOf,
  fold,
  isCalledOff,
  sameJson,
  winnerOf,
  type DecisionKind,
  type MatchRecord,
  type Moment,
  type Position,
  type Side,
  type Step,
  type StepOf,
} from "@hvt/rules";
import { gradeOf, scoreOf, type Grade, type Score } from "./accuracy.ts";
import { isEstimateAt } from "./exactness.ts";
import { found } from "./lookup.ts";
import { rateMovesAt } from "./moves.ts";
import { isOpen, valueOf, withoutRounding } from "./value.ts";

export type { DecisionKind };

/** A choice among two or more legal moves, or a forfeit. */
export interface Decision {
  /** The index of the step in the record. */
  readonly step: number;
  readonly side: Side;
  /** The type of the step played. The draft is `arrange`. */
  readonly kind: DecisionKind;
  readonly played: Step;
  /** `played` itself when no move was better. A forfeit has none. */
  readonly best: Step | null;
  /** The operators' chance after the move played, and after the best. For a forfeit, the best is to play on. */
  readonly value: number;
  readonly bestValue: number;
  /** The chance between the best move and the one played. */
  readonly cost: number;
  /** The chance between the best move and the mean of all legal moves. */
  readonly stake: number;
  readonly grade: Grade;
}

export interface Assessment {
  readonly decisions: readonly Decision[];
  readonly sides: Readonly<Record<Side, Score>>;
  /** What the dice added to the operators' chance from the draw on. Minus this is the HVT player's luck. */
  readonly luck: number;
  /** Some decisions were weighed by estimate, because its deck makes exact odds too costly. */
  readonly estimate?: true;
}

/** Before the draw, a side is taken to hold an even chance. */
const CHANCE_BEFORE_DRAW = 0.5;

const isDrawn = ({ hand, gauntlet }: Position) => hand.length + gauntlet.length > 0;

function forfeitOf(before: Position, played: StepOf<"forfeit">, step: number): Decision {
  const { side } = played;
  const value = Number(side === "hvt");
  const bestValue = isDrawn(before) ? valueOf(before, side === "hvt" ? "open" : "blind") : CHANCE_BEFORE_DRAW;
  const cost = withoutRounding(Math.abs(bestValue - value));
  const stake = isDrawn(before) ? 0 : CHANCE_BEFORE_DRAW;
  return { step, side, kind: "forfeit", played, best: null, value, bestValue, cost, stake, grade: gradeOf(cost) };
}

function decisionOf({ before, step: played, after }: Moment, step: number): Decision | null {
  if (played.type === "forfeit") return forfeitOf(before, played, step);
  const side = actorOf(before);
  if (side !== "operators" && side !== "hvt") return null;
  // The move played is valued first, so that the tables of the chosen target are kept for the rest of the match.
  const exact = isEstimateAt(before) ? null : valueOf(after, side === "hvt" && before.target ? "open" : "blind");
  const moves = rateMovesAt(before);
  // An estimate is compared only with estimates.
  const value = exact ?? found(moves.find((move) => sameJson(move.step, played))).value;
  if (moves.length < 2) return null;
  const { step: best, value: bestValue } = found(moves[0]);
  const cost = withoutRounding(Math.abs(bestValue - value));
  const stake = withoutRounding(moves.reduce((sum, move) => sum + Math.abs(bestValue - move.value), 0) / moves.length);
  const kind = played.type as DecisionKind;
  return { step, side, kind, played, best: cost ? best : played, value, bestValue, cost, stake, grade: gradeOf(cost) };
}

/** How well each side chose in a finished match. `null` if it is running, was called off, or still hides cards. */
export function assess(record: MatchRecord): Assessment | null {
  return isCalledOff(record) ? null : assessPlay(record);
}

/** `assess`, whether or not the match counts. */
export function assessPlay(record: MatchRecord): Assessment | null {
  const { moments, position } = fold(record);
  const drawn = moments.filter(({ before }) => isDrawn(before));
  if (!winnerOf(position) || !drawn.every(({ before }) => isOpen(before))) return null;
  const isOwn = (step: number) => step >= (record.carried ?? 0) && !record.delegated?.includes(step);
  const decisions = moments.flatMap((moment, step) => (isOwn(step) && decisionOf(moment, step)) || []);
  const score = (side: Side) => scoreOf(decisions.filter((decision) => decision.side === side));
  const luck = drawn
    .filter(({ before, step }) => actorOf(before) === "chance" && step.type !== "forfeit")
    .reduce((sum, { before, after }) => sum + valueOf(after, "open") - valueOf(before, "open"), 0);
  const estimate = decisions.some(({ step }) => isEstimateAt(found(moments[step]).before));
  return {
    decisions,
    sides: { operators: score("operators"), hvt: score("hvt") },
    luck,
    ...(estimate && { estimate }),
  };
}
