import {
  accept,
  cut,
  fold,
  isCalledOff,
  SIDES,
  targetsOnOffer,
  winnerOf,
  type MatchRecord,
  type Position,
  type Result,
  type Side,
} from "@hvt/rules";
import { assess, review, type Call, type Part, type Review, type Score, type TargetRating } from "@hvt/solver";
import { describeMove, estimateNote } from "@hvt/text";
import { percent, points } from "./percent.ts";
import { complain, reportOnFiles, type Fault, type Report } from "./record-files.ts";

const PART_NAMES: readonly (readonly [Part, string])[] = [
  ["dice", "Dice"],
  ["operators", "Operators' decisions"],
  ["hvt", "HVT's decisions"],
  ["hidden", "Hidden cards"],
  ["forfeit", "Forfeit"],
];

function row(label: string, figure: string): string {
  return `  ${label.padEnd(22)}${figure.padStart(7)}`;
}

function targetLine(position: Position, { card, blind, lowest, cost }: TargetRating): string {
  const { deck } = position;
  const among = targetsOnOffer(position).length < deck.targets.ids.length ? "on the shortlist" : "of any target";
  const standing =
    cost === 0
      ? `the lowest ${among}`
      : `against ${percent(lowest.blind)} for ${deck.targets.get(lowest.card).surname}, the lowest`;
  return `Target: ${deck.targets.get(card).surname} leaves the operators ${percent(blind)} blind, ${standing}.`;
}

function callLines(record: MatchRecord, side: Side, call: Call | null): string[] {
  const who = side === "hvt" ? "The HVT" : "The operators";
  if (!call) return [`${who} gave nothing away.`];
  const { position } = fold(cut(record, call.step));
  return [
    `${who} gave away most at step ${call.step}, ${points(call.cost)} points.`,
    `  Played: ${describeMove(position, call.played)}`,
    `  Better: ${describeMove(position, call.better)}`,
  ];
}

function accuracyLine(side: Side, { cost, stake, accuracy }: Score): string {
  const who = side === "hvt" ? "The HVT" : "The operators";
  if (accuracy === null) return `${who} had nothing at stake, and so no accuracy.`;
  return `${who} played ${percent(accuracy)} accurately: ${points(cost)} points given away, of ${points(stake)} at stake.`;
}

function heading({ firstLeg }: Position, result: number): string {
  const who = result === 1 ? "The operators" : "The HVT";
  if (!firstLeg) return `${who} won. The operators' chance, and what moved it:`;
  const outcome = result === 0.5 ? "The series was drawn" : `${who} took the series`;
  return `${outcome}. The operators' chance of the series, and what moved it:`;
}

function lines(record: MatchRecord, { start, result, parts, target, costliest, sides: scores }: Review): string[] {
  const { position } = fold(record);
  const sides = SIDES.filter((side) => side === "operators" || record.mode === "duel");
  return [
    heading(position, result),
    row("At the draw", percent(start)),
    ...PART_NAMES.map(([part, name]) => row(name, `${parts[part] > 0 ? "+" : ""}${points(parts[part])} `).trimEnd()),
    row("Result", percent(result)),
    targetLine(position, target),
    ...sides.map((side) => accuracyLine(side, scores[side])),
    ...sides.flatMap((side) => callLines(record, side, costliest[side])),
  ];
}

function whyNoReview(record: MatchRecord): string {
  if (!winnerOf(fold(record).position)) return "The match is not over, so it has no review.";
  const drawn = record.steps.some(({ type }) => type === "draw");
  return drawn
    ? "The record hides cards that a review needs."
    : "The match ended before its draw, so it has no review.";
}

function report(record: MatchRecord): Result<Report, Fault> {
  if (isCalledOff(record)) return complain("The match was called off, so it has no review.");
  const debrief = review(record);
  if (debrief)
    return accept({ json: debrief, lines: [...lines(record, debrief), ...(debrief.estimate ? [estimateNote()] : [])] });
  // A forfeit before the draw leaves no debrief, but it does count against a side's accuracy.
  const sides = assess(record)?.sides;
  return complain(whyNoReview(record), sides && { sides });
}

export function reviewFiles(paths: readonly string[], { json = false }: { json?: boolean }): Promise<void> {
  return reportOnFiles(paths, json, report);
}
