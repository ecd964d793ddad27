import { compareStandings } from "@hvt/rules";
import { expect, test } from "vitest";
import { orderOf } from "./board.ts";

const STANDINGS = [0, 1, 6].flatMap((hp) =>
  [0, 1, 4].flatMap((survivors) =>
    [0, survivors].flatMap((unwounded) =>
      [1, 8].map((time) => ({ targetDown: hp === 0, hp, survivors, unwounded, time })),
    ),
  ),
);

test("runs of equal accuracy are in the order of the series' ladder", () => {
  const key = (standing) => orderOf({ accuracy: 1, standing }).by_ladder;
  for (const one of STANDINGS)
    for (const other of STANDINGS) expect(key(one) < key(other)).toBe(compareStandings(one, other)?.isBetter ?? false);
});

test("no accuracy ranks below an accuracy of zero", () => {
  const keys = [1, 0.5, 0, null].map((accuracy) => orderOf({ accuracy, standing: STANDINGS[0] }).by_accuracy);
  expect(keys.slice(1).every((key, index) => key > keys[index])).toBe(true);
});
