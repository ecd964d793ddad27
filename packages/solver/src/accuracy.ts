/** Of one decision, or of any number of them added up. Both are chances, where 1 is a whole win. */
export interface CostAndStake {
  readonly cost: number;
  readonly stake: number;
}

export interface Score extends CostAndStake {
  /** From 0, no better than chance, to 1, flawless. `null` when nothing was at stake. */
  readonly accuracy: number | null;
}

export type Grade = "best" | "fine" | "slip" | "blunder";

/** The least cost that makes a move a slip, and a blunder. */
export const GRADE_FROM = { slip: 0.01, blunder: 0.04 } as const;

export function gradeOf(cost: number): Grade {
  if (cost >= GRADE_FROM.blunder) return "blunder";
  if (cost >= GRADE_FROM.slip) return "slip";
  return cost > 0 ? "fine" : "best";
}

/** Decisions, legs or series taken together. */
export function scoreOf(parts: readonly CostAndStake[]): Score {
  const cost = parts.reduce((sum, part) => sum + part.cost, 0);
  const stake = parts.reduce((sum, part) => sum + part.stake, 0);
  return { cost, stake, accuracy: stake > 0 ? Math.max(0, 1 - cost / stake) : null };
}

export function accuracyOf(parts: readonly CostAndStake[]): number | null {
  return scoreOf(parts).accuracy;
}

/** The standard error of the accuracy of independent parts, such as series. `null` for fewer than two, or no stake. */
export function accuracyError(parts: readonly CostAndStake[]): number | null {
  const { cost, stake } = scoreOf(parts);
  if (parts.length < 2 || stake === 0) return null;
  // Accuracy is a ratio of sums, so its error is that of each part's cost less its share of the whole.
  const squares = parts.reduce((sum, part) => sum + (part.cost - (cost / stake) * part.stake) ** 2, 0);
  return Math.sqrt((squares * parts.length) / (parts.length - 1)) / stake;
}
