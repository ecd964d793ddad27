import { expect, test } from "vitest";
import { judge } from "./judge.ts";

const found = (steps) => {
  const moves = [0.5, 0.5 - 1e-15, 0.495, 0.48].map((value, index) => ({ step: steps[index], value }));
  return steps.map((step) => judge(moves, { ...step }).isFound);
};

test("any move that ties with the best is found, and no other", () => {
  expect(found([..."abcd"].map((operator) => ({ operator, type: "deploy" })))).toEqual([true, true, false, false]);
});

test("a fine draft is found too", () => {
  expect(found([..."abcd"].map((card) => ({ type: "arrange", cards: [card] })))).toEqual([true, true, true, false]);
});
