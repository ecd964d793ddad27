import { expect, test } from "vitest";
import { chanceScale } from "./chance-scale.ts";

const LONG_SHOT = [0.004, 0.006, 0.002, 0.008, 0.003];

test("a close match is drawn evenly", () => {
  const { heightOf, stretched } = chanceScale([0, 0.4, 0.6, 1], 0.1);
  expect([stretched, heightOf(0.25), heightOf(0.5)]).toEqual([false, 0.25, 0.5]);
});

test.each([
  ["lost", [...LONG_SHOT, 0], 0.4],
  ["won", [...LONG_SHOT, 0.3, 1], 0.05],
  ["seen from the other side", [...LONG_SHOT, 0].map((chance) => 1 - chance), 0.4],
])("the swings of a long shot stay apart when it is %s", (_, chances, least) => {
  const { heightOf } = chanceScale(chances, 0.1);
  expect(Math.abs(heightOf(chances[3]) - heightOf(chances[2]))).toBeGreaterThan(least);
});

test.each([[[0, 0]], [[1]], [[0.5]], [LONG_SHOT], [[0, 0.001, 1]]])("%j fits, on levels that keep apart", (chances) => {
  const { heightOf, levels } = chanceScale(chances, 0.15);
  const heights = levels.map(heightOf).sort((a, b) => a - b);
  expect([heights[0], heights.at(-1)]).toEqual([0, 1]);
  expect(Math.min(...heights.slice(1).map((height, index) => height - heights[index]))).toBeGreaterThanOrEqual(0.15);
  for (const chance of chances) expect(chance >= levels[0] && chance <= levels[1]).toBe(true);
});
