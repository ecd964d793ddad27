import type { Die } from "@hvt/rules";

const CELLS: Record<Die, readonly number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

/** A face's pips on a 100 by 100 square, as a path to stroke with round caps. */
export function pips(die: Die): string {
  return CELLS[die].map((cell) => `M${26 + (cell % 3) * 24} ${26 + Math.floor(cell / 3) * 24}h0`).join("");
}
