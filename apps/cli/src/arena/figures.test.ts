import { expect, test } from "vitest";
import { figuresOf, table } from "./figures.ts";

const outcome = (winner, cost) => ({
  winner,
  scores: [
    { cost, stake: 1 },
    { cost: 0, stake: 0 },
  ],
});

test("each figure has its standard error", () => {
  const figures = figuresOf([outcome(0, 0.1), outcome(0, 0.3), outcome(1, 0.1), outcome(null, 0.3)]);
  expect(table(["Mine", "Idle"], figures).map((line) => line.split(/ {2,}/))).toEqual([
    ["", "Series", "Share in %", "Accuracy in %"],
    ["Mine", "2", "50.0 ± 28.9", "80.0 ± 5.8"],
    ["Idle", "1", "25.0 ± 25.0", "none"],
    ["Drawn", "1", "25.0 ± 25.0"],
  ]);
});

test("a clean sweep is not shown as certain", () => {
  expect(figuresOf([outcome(0, 0.1), outcome(0, 0.3)]).standardError).toMatchObject({ wins: [1, 1], draws: 1 });
});

test("one series gives no error", () => {
  expect(figuresOf([outcome(0, 0.1)]).standardError).toEqual({
    wins: [null, null],
    draws: null,
    accuracy: [null, null],
  });
});
