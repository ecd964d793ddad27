import {
  CARD_LISTS,
  deckDifferences,
  deckFrom,
  needsText,
  type Archetype,
  type ChallengeEntry,
  type Deck,
  type DeckDifference,
  type DeckFile,
  type Level,
  type OperatorEntry,
  type TargetEntry,
} from "@hvt/rules";
import { faceText } from "./cards/worded-faces.ts";
import { deckWords } from "./cards/worded.ts";
import { ARCHETYPE_NAMES, DIFFICULTY_NAMES } from "./names.ts";
import type { Preview } from "./previews.ts";
import { changeText } from "./scenario-changes.ts";
import { listText, namesText } from "./translation/formats.ts";
import type { KeyOf } from "./translation/section.ts";
import { t } from "./words/differences.ts";

const named = (archetypes: readonly Archetype[]) =>
  namesText(archetypes.map((each) => ARCHETYPE_NAMES[each].short)) || t("nobody");
const yesOrNo = (flag: boolean | undefined) => t(flag ? "yes" : "no");
const numbers = (items: readonly { threshold: number }[]) => items.map(({ threshold }) => threshold).join(" ");
const tagged = ({ variables }: ChallengeEntry, wanted: string) =>
  listText(variables.flatMap(({ tag }, index) => (tag === wanted ? String(index + 1) : []))) || t("none");

/** All that the rules read of a card, each with the message that tells of its change. */
type Facts<Card> = readonly (readonly [Extract<KeyOf<"differences">, `fact.${string}`>, (card: Card) => string])[];

const LEVEL: Facts<Level> = [
  ["fact.operators", ({ operators }) => String(operators)],
  ["fact.hp", ({ hp }) => String(hp)],
  ["fact.shots", ({ shots }) => String(shots)],
];
const OPERATOR: Facts<OperatorEntry> = [
  ["fact.archetype", ({ archetype }) => named([archetype])],
  ["fact.init", ({ init }) => yesOrNo(init)],
  ["fact.generic", ({ generic }) => yesOrNo(generic)],
];
const TARGET: Facts<TargetEntry> = [
  [
    "fact.weakness",
    ({ vulnerability: { archetypes, threshold } }) =>
      t("weakness", { archetypes: named(archetypes), needs: needsText(threshold) }),
  ],
  ["fact.attacks", ({ attacks }) => numbers(attacks)],
];
const CHALLENGE: Facts<ChallengeEntry> = [
  ["fact.pressure", ({ initiative }) => yesOrNo(initiative)],
  ["fact.good", ({ good }) => named(good)],
  ["fact.ordinary", ({ ordinary }) => named(ordinary)],
  ["fact.thresholds", ({ variables }) => numbers(variables)],
  ["fact.critFail", (card) => tagged(card, "crit-fail")],
  ["fact.critSuccess", (card) => tagged(card, "crit-success")],
];

function changedFacts<Card>(facts: Facts<Card>, { before, after }: { before: Card; after: Card }): string[] {
  return facts.flatMap(([key, read]) =>
    read(before) === read(after) ? [] : t(key, { now: read(after), was: read(before) }),
  );
}

function changesInPlay(deck: Deck, difference: Extract<DeckDifference, { kind: "changed" }>): string[] {
  switch (difference.list) {
    case "operators":
      return changedFacts(OPERATOR, difference);
    case "hvts":
      return changedFacts(TARGET, difference);
    case "challenges":
      return changedFacts(CHALLENGE, difference);
    case "scenarios":
      return (difference.after.changes ?? []).map((change) => changeText(deck, change));
  }
}

/** What differs, and how. `deck` is the one that has the difference. */
export function differenceText(deck: Deck, difference: DeckDifference): { subject: string; details: string[] } {
  if (difference.kind === "level")
    return { subject: DIFFICULTY_NAMES[difference.difficulty], details: changedFacts(LEVEL, difference) };
  const { id, name, list } = difference;
  const subject = faceText(id, name);
  if (difference.kind !== "changed")
    return { subject, details: [t(difference.kind === "added" ? `added.${list}` : `removed.${list}`)] };
  const old = difference.before.name;
  const details = [
    ...(old === name ? [] : [t("renamed", { name: faceText(id, old) })]),
    ...changesInPlay(deck, difference),
  ];
  return { subject, details: details.length > 0 ? details : [t("looks")] };
}

/** Such as "3 cards changed, 1 added and 2 removed; the difficulty table changed". */
export function differencesSummary(differences: readonly DeckDifference[]): string {
  const counts = listText(
    (["changed", "added", "removed"] as const)
      .map((kind) => ({ kind, count: differences.filter((each) => each.kind === kind).length }))
      .filter(({ count }) => count > 0)
      .map(({ kind, count }, index) => t(index === 0 ? `first.${kind}` : `next.${kind}`, { count })),
  );
  if (!differences.some(({ kind }) => kind === "level")) return counts || t("same");
  return counts ? t("cardsAndTable", { counts }) : t("table");
}

/** A line for each difference, except that the removed cards of one kind share a line, after all the others. */
export function differenceLines(
  deck: Deck,
  differences: readonly DeckDifference[],
): ReturnType<typeof differenceText>[] {
  const others = differences.filter(({ kind }) => kind !== "removed").map((each) => differenceText(deck, each));
  const removals = CARD_LISTS.flatMap((list) => {
    const names = differences.flatMap((each) =>
      each.kind === "removed" && each.list === list ? faceText(each.id, each.name) : [],
    );
    return names.length > 0 ? { subject: t(`gone.${list}`, { count: names.length }), details: [namesText(names)] } : [];
  });
  return [...others, ...removals];
}

export function deckPreview(file: DeckFile): Preview {
  return {
    title: t("preview.title", { name: deckWords(file).name }),
    description: t("preview.text", { summary: differencesSummary(deckDifferences(deckFrom(file))) }),
  };
}
