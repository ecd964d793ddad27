import { cut, fold, OPTION_VALUES, pileOf, PRESETS, STANDARD_DECK } from "@hvt/rules";
import { randomMatch, seededRandom } from "@hvt/rules/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BlindForecast } from "./forecast.ts";
import { contestOdds, estimatedHint, estimatedOdds, estimatedTargets, rateMoves } from "./index.ts";
import { missionOf } from "./mission.ts";
import { bruteForce } from "./plain-search.ts";
import { valueOf } from "./value.ts";

const EARLY_LOSS = { targetDown: false, hp: 3, survivors: 0, unwounded: 0, time: 3 };
const arranged = (record) => fold(record).moments.find(({ after }) => after.gauntlet.length > 0).after;

test.each([
  ["`once` alone", "impossible", { options: { variables: "once" } }],
  ["a second leg", "impossible", { options: PRESETS.versus, firstLeg: { ...EARLY_LOSS, hp: 2 } }],
  ["a solo mission", "impossible", { mode: "solo" }],
])("blind with no card seen agrees with a plain search of a small deck, in %s", (_, difficulty, settings) => {
  const { challenges } = STANDARD_DECK;
  const deck = {
    ...STANDARD_DECK,
    challenges: pileOf(challenges.ids.slice(0, 6).map((id) => [id, challenges.get(id)])),
  };
  const start = arranged(randomMatch({ mode: "duel", difficulty, ...settings }, seededRandom(3)));
  const position = { ...start, deck, gauntlet: Array(5).fill(null) };
  expect(valueOf(position, "blind")).toBeCloseTo(bruteForce()(position), 13);
});

test("pairs of seen cards have the same values solved together as solved one at a time", async () => {
  const settings = fc.record({
    mode: fc.constantFrom("duel", "duel", "solo"),
    difficulty: fc.constantFrom("easy", "medium", "medium", "hard"),
    options: fc.record(
      Object.fromEntries(Object.entries(OPTION_VALUES).map(([name, values]) => [name, fc.constantFrom(...values)])),
    ),
    firstLeg: fc.constantFrom(undefined, EARLY_LOSS, { targetDown: true, hp: 0, survivors: 2, unwounded: 1, time: 7 }),
  });
  const property = fc.property(fc.noBias(settings), fc.integer(), (chosen, seed) => {
    const position = arranged(randomMatch(chosen, seededRandom(seed)));
    const { squad, finale } = missionOf(position, position.target);
    const [together, alone] = [new BlindForecast(squad, finale), new BlindForecast(squad, finale)];
    together.after([]);
    const reachable = squad.reachable(2);
    for (const pair of squad.seenSets.pairs.filter((_, index) => index % 25 === 0)) {
      const wanted = alone.after(pair);
      const gaps = together.after(pair).map((value, index) => reachable[index] * Math.abs(value - wanted[index]));
      expect(Math.max(...gaps)).toBeLessThan(1e-12);
    }
  });
  await fc.assert(property, { seed: 2060, numRuns: 16, endOnFailure: true });
});

test.each([
  ["the harshest variable is always best", PRESETS.tactical],
  ["a wound can help the team, so that a milder variable is best", { pressure: "double", roster: "all" }],
])("drafts have the same values solved together as solved one at a time, when %s", (_, options) => {
  const position = arranged(randomMatch({ mode: "duel", difficulty: "medium", options }, seededRandom(45)));
  const mission = missionOf(position, position.target);
  const drafts = mission.drafts(position.hand).all();
  for (const { cards, value } of drafts.filter((_, index) => index % 50 === 0))
    expect(value).toBeCloseTo(mission.before(cards)[0], 12);
});

test("Easy Versus has estimates until its third challenge, within a point of the exact answers", () => {
  const record = randomMatch({ mode: "duel", difficulty: "easy", options: PRESETS.versus }, seededRandom(2));
  expect(estimatedTargets(cut(record, 3))).toHaveLength(6);
  fold(record).moments.forEach(({ before }, length) => {
    if (!before.target) return;
    const view = cut(record, length);
    if (before.cleared >= 2) return expect([estimatedOdds(view), estimatedHint(view)]).toEqual([null, null]);
    expect(Math.abs(estimatedOdds(view) - contestOdds(view))).toBeLessThan(0.01);
    if (before.phase.kind === "deploy") expect(estimatedHint(view).value).toBeCloseTo(rateMoves(view)[0].value, 1.7);
  });
});
