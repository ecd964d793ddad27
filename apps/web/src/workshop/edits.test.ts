import { CARD_LISTS, deckDifferences, deckFileOf, deckFrom, parseDeck, wholeDeckOf } from "@hvt/rules";
import { expect, test } from "vitest";
import { copyOf, newCard, withCard, without, withoutCard } from "./edits.ts";
import { playKey } from "./measure/play-key.ts";

const BASE = { deck: 1, name: "Mine" };
const STANDARD = wholeDeckOf(BASE);
const differencesOf = (whole) => deckDifferences(deckFrom(deckFileOf(whole)));

test.each(CARD_LISTS)("new and copied %s are legal, and each has an id of its own", (list) => {
  let deck = STANDARD;
  for (const make of [newCard, newCard, (whole) => copyOf(whole, { ...whole[list][0], name: "雪".repeat(120) })])
    deck = withCard(deck, list, make(deck, list));
  expect(parseDeck(deckFileOf(deck))).toMatchObject({ ok: true });
  expect(differencesOf(deck).map(({ kind }) => kind)).toEqual(["added", "added", "added"]);
});

test("a removed challenge leaves the scenarios that changed it", () => {
  const changes = ["ambush", "disinformation"].map((challenge) => ({ challenge, thresholds: 1 }));
  const deck = withCard(STANDARD, "scenarios", { ...STANDARD.scenarios[0], changes });
  const file = deckFileOf(withoutCard(deck, "challenges", "ambush"));
  expect(file).toMatchObject({ remove: ["ambush"], scenarios: [{ changes: [changes[1]] }] });
});

test("taking back every difference gives the standard deck", () => {
  const deck = wholeDeckOf({
    ...BASE,
    operators: [{ ...STANDARD.operators[0], archetype: "medic" }],
    hvts: [newCard(STANDARD, "hvts")],
    remove: ["ambush"],
    difficulties: { hard: { hp: 6 } },
  });
  expect(differencesOf(deck)).toHaveLength(4);
  expect(deckFileOf(differencesOf(deck).reduce(without, deck))).toEqual(BASE);
});

test("a deck is measured again for a new number, but not for new words", () => {
  const keyWith = (list, fields) =>
    playKey(deckFrom(deckFileOf(withCard(STANDARD, list, { ...STANDARD[list][0], ...fields }))));
  const standard = playKey(deckFrom(null));
  for (const list of CARD_LISTS) expect(keyWith(list, { name: "New", text: "New", emblem: "spy" })).toBe(standard);
  expect(keyWith("operators", { generic: !STANDARD.operators[0].generic })).not.toBe(standard);
  expect(keyWith("challenges", { good: [] })).not.toBe(standard);
  expect(keyWith("scenarios", { changes: [{ challenge: "ambush", thresholds: 1 }] })).not.toBe(standard);
});
