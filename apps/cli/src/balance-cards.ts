import { CARD_LISTS } from "@hvt/rules";
import type { CardFinding, Mean, StudyCase } from "@hvt/solver/measure";
import { CARD_MEASURES, DIFFICULTY_NAMES, LIST_NAMES, signedPoints } from "@hvt/text";
import { points } from "./percent.ts";
import { printable } from "./record-files.ts";

const figure = (of: Mean | null, word: (mean: number) => string) =>
  of ? `${word(of.mean)} ± ${points(of.standardError)}` : "-";

const line = (deals: string, picked: string, effect: string, card: string) =>
  `${deals.padStart(7)}${picked.padStart(15)}${effect.padStart(15)}   ${card}`;

function cardLine({ name, deals, picked, effect, verdict }: CardFinding): string {
  const card = `${printable(name)}${verdict ? `  [${verdict}]` : ""}`;
  return line(String(deals), figure(picked, points), figure(effect, signedPoints), card);
}

/** A table for each kind of card, the most picked first. */
export function cardTables(duel: StudyCase & { deals: number }, findings: readonly CardFinding[]): string[] {
  const sorted = findings.toSorted(
    (a, b) => (b.picked?.mean ?? 0) - (a.picked?.mean ?? 0) || (b.effect?.mean ?? 0) - (a.effect?.mean ?? 0),
  );
  return [
    "",
    `Each card, over ${duel.deals} ${DIFFICULTY_NAMES[duel.difficulty]} duels (${duel.preset}), with generic operators dealt too.`,
    ...CARD_LISTS.flatMap((list) => [
      "",
      `${LIST_NAMES[list]}. ${CARD_MEASURES[list]}`,
      line("Deals", "Picked, %", "Effect, pts", "Card"),
      ...sorted.filter((finding) => finding.list === list).map(cardLine),
    ]),
  ];
}
