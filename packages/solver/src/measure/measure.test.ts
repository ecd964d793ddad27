import { deckFrom, entriesOf } from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import { expect, test } from "vitest";
import { measureBalance } from "../balance.ts";
import { dealOn, standardDeals } from "./deals.ts";
import { comparer, comparisonOf, findingsOf, student } from "./index.ts";

const SOLO = { difficulty: "hard", mode: "solo", preset: "standard" };
const { challenges } = entriesOf(deckFrom(null));
const deckWith = (changes) => deckFrom({ deck: 1, name: "Trial", ...changes });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const flat = (id, threshold, good) => ({
  id,
  name: id,
  initiative: false,
  good,
  ordinary: [],
  variables: times(6, () => ({ threshold })),
});

test.each([SOLO, { difficulty: "hard", mode: "duel", preset: "versus" }])(
  "a deck that changes only words measures as `hvt balance` does, with no difference: $mode",
  (which) => {
    const [compare, deck] = [comparer(which, 7), deckWith({ challenges: [{ ...challenges[0], name: "Renamed" }] })];
    const { before, after, difference } = comparisonOf(times(5, (index) => compare(deck, index)));
    expect(before.mean).toBeCloseTo(measureBalance(which, 5, seededRandom(7)).winRate, 12);
    expect(after).toEqual(before);
    expect(difference).toEqual({ mean: 0, standardError: 0 });
  },
);

test("a card that is removed or added changes only the deals that it is in, and every card is dealt evenly", () => {
  const dealAt = standardDeals(SOLO, 1);
  const deck = deckWith({ remove: ["ambush"], challenges: [flat("one", 3, []), flat("two", 3, [])] });
  const counts = new Map(deck.challenges.ids.map((id) => [id, 0]));
  for (let index = 0; index < 1900; index++) {
    const [standard, { gauntlet }] = [dealAt(index).cards.get("draw"), dealOn(deck, SOLO, dealAt(index))];
    for (const id of gauntlet) counts.set(id, counts.get(id) + 1);
    if (![...standard, ...gauntlet].some((id) => ["ambush", "one", "two"].includes(id)))
      expect(gauntlet).toEqual(standard);
  }
  // 500 each, with a standard deviation of 19.
  for (const [id, count] of counts) expect(Math.abs(count - 500), id).toBeLessThan(70);
});

test("the same deals show a small change more sharply than either chance is known", () => {
  const [compare, deck] = [comparer(SOLO, 1), deckWith({ challenges: [flat("ambush", 6, [])] })];
  const pairs = times(40, (index) => compare(deck, index));
  const { before, difference } = comparisonOf(pairs);
  expect(pairs.every((pair) => pair.after <= pair.before)).toBe(true);
  expect(difference.mean).toBeLessThan(-2 * difference.standardError);
  expect(difference.standardError).toBeLessThan(before.standardError / 2);
});

test("a study finds a planted dead card, a dominant one, and a scenario that helps", () => {
  const everyone = ["sniper", "hacker", "demo", "medic", "spy", "fighter", "commando", "recon", "driver", "technician"];
  const deck = deckWith({
    challenges: [flat("stroll", 2, everyone), flat("wall", 6, [])],
    scenarios: [{ id: "calm", name: "Calm", changes: [{ challenge: "wall", thresholds: -1 }] }],
    remove: [...challenges.slice(6).map(({ id }) => id), ...deckFrom(null).scenarios.ids.slice(1)],
  });
  const study = student({ difficulty: "hard", preset: "standard" }, 1);
  const studied = times(40, (index) => study(deck, index));
  const found = Object.fromEntries(findingsOf(deck, studied).map((finding) => [finding.id, finding]));
  expect(found.stroll).toMatchObject({ deals: 40, verdict: "dead", effect: { mean: 0 } });
  expect(found.wall.picked.mean).toBeGreaterThan(0.85);
  expect(found.wall.effect.mean).toBeLessThan(0);
  expect(found.calm.effect.mean).toBeGreaterThan(0);
  expect(found["hostage-rescue"]).toMatchObject({ picked: null, effect: { mean: 0 } });

  const shares = (pile) => studied[0].sightings.reduce((sum, { id, picked }) => sum + (pile.has(id) ? picked : 0), 0);
  expect([deck.operators, deck.targets, deck.challenges].map(shares)).toEqual([1, 1, 5].map((n) => expect.closeTo(n)));
  expect(findingsOf(deck, studied.slice(0, 3)).filter(({ verdict }) => verdict === "dead")).toEqual([]);
});

test("a target is called dominant only once it has been seen often enough", () => {
  const [id] = deckFrom(null).targets.ids;
  const verdictAfter = (deals) =>
    findingsOf(
      deckFrom(null),
      times(deals, (index) => ({ chance: 0.3, sightings: [{ id, picked: index % 3 === 0 ? 1 : 0, even: 1 / 64 }] })),
    ).find((finding) => finding.id === id).verdict;
  expect([3, 30].map(verdictAfter)).toEqual([null, "dominant"]);
});
