import { expect, test } from "vitest";
import { isProvisional, ratingOf } from "./rating.ts";

const series = (cost, stake, count = 1) => Array(count).fill({ cost, stake });

test("a rating runs from 1000, no better than chance, to 2000, flawless, and is rounded", () => {
  expect([series(3, 1), series(1, 1), series(1, 3), series(0, 1)].map(ratingOf)).toEqual([1000, 1000, 1667, 2000]);
});

test("series are pooled, so the one with more at stake weighs more", () => {
  expect(ratingOf([...series(0, 3), ...series(1, 1)])).toBe(1750);
  expect(ratingOf([...series(0, 1), ...series(0.5, 0)])).toBe(1500);
});

test("only the last 20 series count", () => {
  expect([19, 20].map((count) => ratingOf([...series(1, 1), ...series(0, 1, count)]))).toEqual([1950, 2000]);
});

test("with nothing at stake there is no rating", () => {
  expect([[], series(0.4, 0)].map(ratingOf)).toEqual([null, null]);
});

test("a rating is provisional under five series", () => {
  expect([0, 4, 5].map(isProvisional)).toEqual([true, true, false]);
});
