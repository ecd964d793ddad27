import { choicesOf, deckFrom, entriesOf, FIELD_CONDITIONS, fold, parseDeck, PRESETS, underScenario } from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import { expect, test } from "vitest";
import { conditionShifts } from "../../../tests/support/conditions.ts";
import { costliestDeck, matchWithTeam, NIGHT_DECK, upTo } from "../../../tests/support/decks.ts";
import { isEstimate } from "./exactness.ts";
import { hint } from "./hint.ts";
import { odds } from "./odds.ts";
import { review } from "./review.ts";
import { after, valueOf } from "./value.ts";

const versus = { options: PRESETS.versus };

test("a scenario's changes give the odds of a deck that has those cards printed", () => {
  const { challenges } = underScenario(deckFrom(NIGHT_DECK), "night-raid");
  const printed = {
    ...NIGHT_DECK,
    challenges: entriesOf({ ...deckFrom(NIGHT_DECK), challenges }).challenges,
    scenarios: [{ id: "night-raid", name: "Night Raid" }],
  };
  const record = upTo(matchWithTeam(NIGHT_DECK, {}, ["spy", "fighter"], seededRandom(1)), "arrange");
  expect(odds(record)).toEqual(odds({ ...record, deck: printed }));
  expect(odds(record)).not.toEqual(odds({ ...record, deck: { ...printed, challenges: NIGHT_DECK.challenges } }));
  expect(isEstimate(record)).toBe(false);
});

test("on the largest deck, what would be too costly is estimated and says so", () => {
  const record = matchWithTeam(costliestDeck(seededRandom(1)), versus, ["medic", "hacker", "spy"], seededRandom(1));
  const view = upTo(record, "deploy");
  expect([isEstimate(upTo(record, "target")), isEstimate(view), isEstimate(record)]).toEqual([true, true, false]);
  expect(choicesOf(fold(view).position, "operators")).toContainEqual(hint(view).step);
  const { estimate, start, parts, result } = review(record);
  expect(estimate).toBe(true);
  expect(Object.values(parts).reduce((sum, part) => sum + part, start)).toBeCloseTo(result, 9);
});

test("a draft that is too costly to rank exactly is still given its true value", () => {
  const file = costliestDeck(seededRandom(1), { challenges: 8 });
  const view = upTo(matchWithTeam(file, versus, ["medic", "medic", "medic", "spy"], seededRandom(1)), "arrange");
  const { step, value } = hint(view);
  expect(isEstimate(view)).toBe(true);
  expect(value).toBeCloseTo(valueOf(after(fold(view).position, step), "open"), 12);
});

test("Field conditions gives each scenario two or three changes, which move a Medium duel by under 5 points", () => {
  expect(parseDeck(FIELD_CONDITIONS).ok).toBe(true);
  const { scenarios } = entriesOf(deckFrom(FIELD_CONDITIONS));
  expect(scenarios.filter(({ changes }) => [2, 3].includes(changes?.length))).toHaveLength(20);
  expect(conditionShifts(PRESETS.standard, 3).filter(({ mean }) => Math.abs(mean) >= 5)).toEqual([]);
});
