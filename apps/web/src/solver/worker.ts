import type { MatchRecord, MaybeChallenge } from "@hvt/rules";
import {
  assess,
  certainWinner,
  completeDraft,
  contestOdds,
  estimatedHint,
  estimatedOdds,
  estimatedTargets,
  hint,
  isEstimate,
  rateMoves,
  rateTargets,
  review,
} from "@hvt/solver";
import { branchesOf, findPuzzle, puzzleAt, type PuzzleWish } from "@hvt/solver/puzzles";
import { expose } from "comlink";

function studyPuzzle(view: MatchRecord) {
  const puzzle = puzzleAt(view);
  if (!puzzle) return null;
  const [answer, trap] = [branchesOf(view, puzzle.answer.step), branchesOf(view, puzzle.trap.step)];
  return { ...puzzle, branches: { answer, trap } };
}

export type Study = NonNullable<ReturnType<typeof studyPuzzle>>;

const jobs = {
  isEstimate,
  certainWinner,
  contestOdds,
  estimatedHint,
  estimatedOdds,
  estimatedTargets,
  hint,
  rateMoves,
  rateTargets,
  studyPuzzle,
  findPuzzle: (seed: string, wish: PuzzleWish) => findPuzzle(seed, wish).code,
  quickOdds(record: MatchRecord) {
    const estimate = estimatedOdds(record);
    const chance = estimate ?? contestOdds(record);
    return chance === null ? null : { chance, isEstimate: estimate !== null };
  },
  analyse: (record: MatchRecord) => ({ review: review(record), assessment: assess(record) }),
  completeDraft: (view: MatchRecord, slots: readonly MaybeChallenge[]) =>
    completeDraft(view, slots, (bound) => Math.floor(Math.random() * bound)),
};

export type Jobs = typeof jobs;
expose(jobs);
