import { comparisonOf } from "@hvt/solver/comparison";
import { expect, test } from "vitest";
import { changeText, errorOver } from "./figures.ts";

const changeOver = (...afters: number[]) =>
  changeText(comparisonOf(afters.map((after) => ({ before: 0.5, after }))).difference);

test("deals that a change has not touched are not shown as an exact zero", () => {
  expect(changeOver(0.5, 0.5, 0.5)).toBe("same so far");
  expect(changeOver(0.5, 0.5, 0.53)).toBe("+1.0 ± 1.0");
  expect(changeOver(0.49, 0.51)).toBe("0.0 ± 1.0");
});

test("a card that was picked in each of a few deals is not shown as certain", () => {
  expect(errorOver(3, { mean: 1, standardError: 0 })).toBe("n = 3");
  expect(errorOver(4, { mean: 0.75, standardError: 0.25 })).toBe("± 25.0");
});
