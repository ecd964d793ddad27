import { DIFFICULTY_IDS } from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import { expect, test } from "vitest";
import { BALANCE, BALANCE_DEALS } from "./balance-table.ts";
import { BALANCE_MODES, measureBalance } from "./index.ts";

const DEALS = 20;
const cases = DIFFICULTY_IDS.flatMap((difficulty) =>
  BALANCE_MODES.flatMap((mode) =>
    Object.keys(BALANCE[difficulty][mode]).map((preset) => ({ difficulty, mode, preset })),
  ),
);

test.each(cases)("fresh deals agree with the table for $difficulty, $mode, $preset", (which) => {
  const { winRate, standardError } = BALANCE[which.difficulty][which.mode][which.preset];
  const errorOfGap = standardError * Math.sqrt(1 + BALANCE_DEALS / DEALS);
  const rerun = measureBalance(which, DEALS, seededRandom(2060));
  expect(Math.abs(rerun.winRate - winRate)).toBeLessThan(3.5 * errorOfGap);
});
