import { DIFFICULTY_IDS, presetOf, PRESETS, type Preset } from "@hvt/rules";
import type { BalanceCase } from "../balance.ts";
import { meanOf, type Mean } from "./mean.ts";

/** What the workshop measures with, and `hvt balance` unless it is told otherwise. */
export const USUAL_DEALS = 200;
export const USUAL_SEED = 1;
/** The workshop shows no figure from fewer deals, whose error would itself be too uncertain. */
export const FEWEST_DEALS = 5;

// Outside a duel, Versus is Tactical.
export const BALANCE_COLUMNS = (["solo", "duel"] as const).flatMap((mode) =>
  (Object.keys(PRESETS) as Preset[])
    .filter((preset) => presetOf({ mode, difficulty: "medium", options: PRESETS[preset] }) === preset)
    .map((preset) => ({ mode, preset })),
);

export const BALANCE_CASES: readonly BalanceCase[] = DIFFICULTY_IDS.flatMap((difficulty) =>
  BALANCE_COLUMNS.map((column) => ({ difficulty, ...column })),
);

/** The operators' chance in one deal, on the standard deck and on another. */
export interface Pair {
  readonly before: number;
  readonly after: number;
}

export interface Comparison {
  readonly before: Mean;
  readonly after: Mean;
  /** Taken deal by deal, so the luck of the deal is not in its error. */
  readonly difference: Mean;
}

export function comparisonOf(pairs: readonly Pair[]): Comparison {
  return {
    before: meanOf(pairs.map(({ before }) => before)),
    after: meanOf(pairs.map(({ after }) => after)),
    difference: meanOf(pairs.map(({ before, after }) => after - before)),
  };
}
