import { expect, test } from "vitest";
import { commitmentTo, keyedRandom, keyedStep, STANDARD_DECK, startingPosition } from "../index.ts";

const KEY = { secret: "00".repeat(31) + "01", seeds: ["aa", "bb"] };

function chiSquare(samples, kinds) {
  const counts = [...Map.groupBy(samples, (sample) => sample).values()].map(({ length }) => length);
  expect(counts).toHaveLength(kinds);
  const expected = samples.length / kinds;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

// The bounds are the 99.9th percentiles of chi-square with 5 and 17 degrees of freedom.
test("faces are even", () => {
  expect(
    chiSquare(
      Array.from({ length: 30_000 }, (_, step) => keyedRandom(KEY, step)(6)),
      6,
    ),
  ).toBeLessThan(20.5);
});

test("every place in the draw is even", () => {
  const position = { ...startingPosition({ mode: "duel", difficulty: "easy" }), phase: { kind: "draw" } };
  const hands = Array.from({ length: 5000 }, (_, step) => keyedStep(KEY, position, step).cards);
  for (let place = 0; place < 8; place++) {
    expect(
      chiSquare(
        hands.map((hand) => hand[place]),
        STANDARD_DECK.challenges.ids.length,
      ),
    ).toBeLessThan(40.8);
  }
});

test("a word past the last whole multiple of the bound is thrown away, not folded over", () => {
  const bound = 3 * 2 ** 30;
  const low = Array.from({ length: 6000 }, (_, step) => keyedRandom(KEY, step)(bound)).filter(
    (number) => number < 2 ** 30,
  );
  expect(low.length / 6000).toBeCloseTo(1 / 3, 1);
});

test("the worked example of docs/dice.md", () => {
  expect(commitmentTo(KEY.secret)).toBe("ec4916dd28fc4c10d78e287ca5d9cc51ee1ae73cbfde08c6b37324cbfaac8bc5");
  expect(keyedRandom(KEY, 7)(2 ** 32)).toBe(0x3c7b1d5b);
});
