import {
  deckDifferences,
  deckFrom,
  entriesOf,
  FACTIONS,
  FIELD_CONDITIONS,
  STANDARD_DECK,
  underScenario,
} from "@hvt/rules";
import { expect, test } from "vitest";
import { differenceLines } from "../deck-differences.ts";
import { conditionsText, ordersText } from "../scenario-changes.ts";
import { inLanguage } from "../translation/index.ts";
import { callsign } from "./worded-faces.ts";
import { deckWords, worded } from "./worded.ts";
import { unworded } from "./wording.ts";

const standard = entriesOf(STANDARD_DECK);
const ambush = standard.challenges.find(({ id }) => id === "ambush");

/** Every key and value, in order. */
const leaves = (value) =>
  typeof value === "object" && value ? Object.entries(value).flatMap(([key, each]) => [key, ...leaves(each)]) : [value];

test.each(["es", "de", "ja"])(
  "each %s text of a card is on a card, and nothing but texts changes",
  async (language) => {
    const [cards, conditions] = await inLanguage(language, () => [
      entriesOf(worded(STANDARD_DECK)),
      deckWords(FIELD_CONDITIONS),
    ]);
    const shown = new Set(leaves([cards, conditions]));
    for (const section of ["cardFaces", "cardDetails"]) {
      const { default: messages } = await import(`../languages/${language}/${section}.ts`);
      expect(Object.values(messages).filter((message) => !shown.has(message))).toEqual([]);
    }
    const numbers = (entries) => leaves(entries).filter((leaf) => typeof leaf !== "string");
    expect(numbers(cards)).toEqual(numbers(standard));
  },
);

test.each(["es", "de", "ja"])(
  "a target's role names the same factions in %s, as the card filter goes by it",
  async (language) => {
    const factions = ({ hvts }) => hvts.map(({ role }) => FACTIONS.filter((id) => role.split(/\W/).includes(id)));
    expect(await inLanguage(language, () => factions(entriesOf(worded(STANDARD_DECK))))).toEqual(factions(standard));
  },
);

test("users' own words, people's names and call signs stay", async () => {
  const deck = deckFrom({
    deck: 1,
    name: "Mine",
    challenges: [{ ...ambush, variables: ambush.variables.with(0, { threshold: 2, text: "My {own} <b>" }) }],
    operators: [{ id: "own", name: "The Spy", callsign: "Spy", archetype: "spy", faction: null, init: false }],
  });
  await inLanguage("de", () => {
    const { name, variables } = worded(deck).challenges.get("ambush");
    expect([name, variables[1].name, variables[2].name]).toEqual([
      "Hinterhalt",
      "My {own} <b>",
      "Schützen in den Rohren",
    ]);
    expect(["own", "the-spy", "kai-brennan"].map((id) => callsign(deck, id))).toEqual(["Spy", "Spion", "Longshot"]);
    expect(deckWords(deck.file).name).toBe("Mine");
  });
});

test("a deck is worded once, and its source is never lost", async () => {
  const german = await inLanguage("de", () => worded(STANDARD_DECK));
  expect(await inLanguage("de", () => worded(german))).toBe(german);
  expect(await inLanguage("ja", () => worded(german).challenges.get("ambush").name)).toBe("待ち伏せ");
  expect(unworded(german)).toBe(STANDARD_DECK);
  expect(worded(german)).toBe(STANDARD_DECK);
});

test("a scenario's orders and changes, and a deck's differences, are in the reader's language", async () => {
  const deck = underScenario(deckFrom(FIELD_CONDITIONS), "labor-extraction");
  const smaller = deckFrom({ deck: 1, name: "Fewer", remove: ["ambush", "disinformation"] });
  await inLanguage("ja", () => {
    expect(conditionsText(deck, "ambush")).toBe("「労働者の解放」による変更：目標値+1。");
    expect(ordersText(worded(deck).scenarios.get("asset-extraction"))).toBe(
      "露見した工作員を逃がせ。どの通りも見張られている。",
    );
    expect(ordersText(deck.scenarios.get("asset-extraction"))).toBe("Get a burned agent out. Every street is watched.");
    expect(differenceLines(smaller, deckDifferences(smaller))).toEqual([
      { subject: "チャレンジ2枚を除外", details: ["待ち伏せ、偽情報"] },
    ]);
  });
});
