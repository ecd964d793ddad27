import {
  accept,
  cut,
  deckOf,
  fold,
  isCalledOff,
  SIDES,
  winnerOf,
  type Deck,
  type MatchRecord,
  type Result,
  type Side,
} from "@hvt/rules";
import { review, type Call, type Part, type Review, type TargetRating } from "@hvt/solver";
import { describeMove } from "@hvt/text";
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

function targetLine(deck: Deck, { card, blind, lowest, cost }: TargetRating): string {
  const standing =
    cost === 0
      ? "the lowest of any target"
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

function lines(record: MatchRecord, { start, result, parts, target, costliest }: Review): string[] {
  const sides = SIDES.filter((side) => side === "operators" || record.mode === "duel");
  return [
    `${result === 1 ? "The operators" : "The HVT"} won. The operators' chance, and what moved it:`,
    row("At the draw", percent(start)),
    ...PART_NAMES.map(([part, name]) => row(name, `${parts[part] > 0 ? "+" : ""}${points(parts[part])} `).trimEnd()),
    row("Result", percent(result)),
    targetLine(deckOf(record), target),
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
  return debrief ? accept({ json: debrief, lines: lines(record, debrief) }) : complain(whyNoReview(record));
}

export function reviewFiles(paths: readonly string[], { json = false }: { json?: boolean }): Promise<void> {
  return reportOnFiles(paths, json, report);
}
