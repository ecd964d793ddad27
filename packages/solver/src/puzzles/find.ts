import { keyedRandom, type MatchRecord, type Position, type Side } from "@hvt/rules";
import { puzzleCode } from "./code.ts";
import type { PuzzleKind } from "./kinds.ts";
import { PUZZLE_LEVELS } from "./levels.ts";
import { turnsOfDeal } from "./missions.ts";
import { isWorthSetting, puzzleAt, type Puzzle } from "./puzzle.ts";

export interface FoundPuzzle extends Puzzle {
  readonly view: MatchRecord;
  readonly code: string;
}

export interface PuzzleWish {
  readonly level: number;
  /** These two give way if they would make the search long. */
  readonly side?: Side;
  readonly unlike?: readonly PuzzleKind[];
  /** The codes of puzzles that must not come up. */
  readonly seen?: readonly string[];
}

/** After this many deals, the nearest match at the right level will do. */
const PATIENCE = 30;

/** The first two deployments cost the solver most, and are hardly ever clear. */
function isPromising({ phase, cleared }: Position): boolean {
  return phase.kind === "deploy" ? cleared >= 2 : ["variable", "aim"].includes(phase.kind);
}

/** The puzzles of one deal, of the endless run of deals that a seed gives. The seed is in hex. */
export function puzzlesOfDeal(seed: string, deal: number): FoundPuzzle[] {
  return turnsOfDeal(keyedRandom({ secret: seed, seeds: [] }, deal)).flatMap(({ view, position }) => {
    const puzzle = isPromising(position) && puzzleAt(view, position);
    return puzzle && isWorthSetting(position, puzzle) ? { ...puzzle, view, code: puzzleCode(view) } : [];
  });
}

/** The same seed and wish give the same puzzle. The level is from 1 to `PUZZLE_LEVELS`. */
export function findPuzzle(seed: string, { level, side, unlike = [], seen = [] }: PuzzleWish): FoundPuzzle {
  if (!Number.isInteger(level) || level < 1 || level > PUZZLE_LEVELS)
    throw new RangeError(`There is no level ${level}.`);
  const misfit = (puzzle: Puzzle) =>
    2 * Number(unlike.some((kind) => kind === puzzle.kind)) + Number(side !== undefined && side !== puzzle.side);
  let nearest: FoundPuzzle | undefined;
  for (let deal = 0; ; deal++) {
    for (const puzzle of puzzlesOfDeal(seed, deal)) {
      if (puzzle.level !== level || seen.includes(puzzle.code)) continue;
      if (!nearest || misfit(puzzle) < misfit(nearest)) nearest = puzzle;
    }
    if (nearest && (misfit(nearest) === 0 || deal >= PATIENCE)) return nearest;
  }
}
