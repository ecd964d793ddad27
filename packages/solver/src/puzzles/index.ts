export { puzzleCode, readPuzzleCode } from "./code.ts";
export { findPuzzle, puzzlesOfDeal, type FoundPuzzle, type PuzzleWish } from "./find.ts";
export type { PuzzleKind } from "./kinds.ts";
export { PUZZLE_LEVELS } from "./levels.ts";
export { branchesOf, type Branch } from "./outcomes.ts";
export { puzzleAt, type Puzzle } from "./puzzle.ts";
