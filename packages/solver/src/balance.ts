import {
  chanceStep,
  PRESETS,
  startingPosition,
  type Difficulty,
  type Position,
  type Preset,
  type Random,
} from "@hvt/rules";
import { found } from "./lookup.ts";
import { meanOf } from "./measure/mean.ts";
import { estimateTargets } from "./targets.ts";
import { after, isOpen, valueOf } from "./value.ts";

export const BALANCE_MODES = ["solo", "duel"] as const;

export interface BalanceCase {
  readonly difficulty: Difficulty;
  readonly mode: (typeof BALANCE_MODES)[number];
  readonly preset: Preset;
}

export interface WinRate {
  /** The operators' chance, from 0 to 1. */
  readonly winRate: number;
  readonly standardError: number;
}

/** A match dealt as far as its draw. In a duel the HVT player takes the target that is estimated to be hardest. */
function deal({ difficulty, mode, preset }: BalanceCase, random: Random): Position {
  let position = startingPosition({ mode, difficulty, options: PRESETS[preset] });
  while (!isOpen(position)) {
    const step = chanceStep(position, random) ?? { type: "target", card: found(estimateTargets(position)[0]).card };
    position = after(position, step);
  }
  return position;
}

/** The mean of `open` at the draw over two or more random deals. `onDeal` is called after each. */
export function measureBalance(which: BalanceCase, deals: number, random: Random, onDeal?: () => void): WinRate {
  const values = Array.from({ length: deals }, () => {
    const value = valueOf(deal(which, random), "open");
    onDeal?.();
    return value;
  });
  const { mean, standardError } = meanOf(values);
  return { winRate: mean, standardError };
}
