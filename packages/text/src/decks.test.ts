import { deckDifferences, deckFrom, entriesOf, parseDeck, STANDARD_DECK } from "@hvt/rules";
import { expect, test } from "vitest";
import { differenceLines, differencesSummary, differenceText } from "./deck-differences.ts";
import { refusalText } from "./refusals.ts";

const ambush = entriesOf(STANDARD_DECK).challenges.find(({ id }) => id === "ambush");

test("each fault of a deck names its card and its field", () => {
  const challenges = [
    { ...ambush, variables: ambush.variables.with(2, { threshold: 7 }) },
    { ...ambush, id: 4 },
  ];
  expect(refusalText(parseDeck({ deck: 1, challenges, difficulties: { hard: { hp: 9 } } })).split("\n")).toEqual([
    "The deck has 4 faults.",
    '"name" is missing: it must be plain text of 1 to 120 characters.',
    'The challenge "ambush": "variables" #3, "threshold" must be a whole number from 2 to 6, not 7.',
    'The challenge #2: "id" must be an id of letters, digits and dashes, such as "night-raid", not 4.',
    '"difficulties", "hard", "hp" must be a whole number from 1 to 6, not 9.',
  ]);
});

test("a difference says what is so now, and what was", () => {
  const deck = deckFrom({
    deck: 1,
    name: "Test",
    challenges: [{ ...ambush, initiative: false }],
    scenarios: [{ id: "hostage-rescue", name: "Hostage Rescue", changes: [{ challenge: "ambush", thresholds: 1 }] }],
    remove: ["the-spy"],
    difficulties: { hard: { hp: 2 } },
  });
  const differences = deckDifferences(deck);
  expect(differences.map((each) => differenceText(deck, each))).toEqual([
    { subject: "Hard", details: ["target's HP 2 (was 3)"] },
    { subject: "The Spy", details: ["removed operator"] },
    { subject: "Ambush", details: ["Pressure no (was yes)"] },
    { subject: "Hostage Rescue", details: ["Ambush: thresholds +1"] },
  ]);
  expect(differencesSummary(differences)).toBe("2 cards changed and 1 removed; the difficulty table changed");
});

test("removed cards of one kind share a line, so that they do not bury the other differences", () => {
  const deck = deckFrom({ deck: 1, name: "Test", remove: ["the-spy", "the-medic", "ambush"] });
  expect(differenceLines(deck, deckDifferences(deck))).toEqual([
    { subject: "2 operators removed", details: ["The Medic, The Spy"] },
    { subject: "1 challenge removed", details: ["Ambush"] },
  ]);
});
