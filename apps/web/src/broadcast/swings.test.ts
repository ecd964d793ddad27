import { expect, test } from "vitest";
import { closestOf, swingsIn } from "./swings.ts";

test("a swing is a change of five points or more, and says whom it favoured", () => {
  const points = [0.9, 0.875, 0.5, 0.75].map((chance, steps) => ({ steps, chance, isEstimate: false }));
  expect(swingsIn(points).map(({ index, change }) => [index, change])).toEqual([
    [2, -0.375],
    [3, 0.25],
  ]);
});

test("the closest contest is the one nearest to even, on either side, and one alone is not marked", () => {
  expect(closestOf(Object.entries({ a: 0.1, b: 0.6, c: 0.45, d: 0.99 }))).toBe("c");
  expect(closestOf([["a", 0.5]])).toBeNull();
});
