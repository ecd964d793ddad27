import { deckFrom, type DeckFile } from "@hvt/rules";
import type { BalanceCase } from "@hvt/solver";
import { comparer, student, USUAL_SEED } from "@hvt/solver/measure";
import { expose } from "comlink";

/** Short enough that the figures keep moving, and that an edit is soon taken up. */
const BATCH_MS = 150;

const SOLVERS = { chance: comparer, cards: student };
const solvers = new Map<string, ReturnType<(typeof SOLVERS)[keyof typeof SOLVERS]>>();

export interface Batch {
  readonly kind: keyof typeof SOLVERS;
  readonly which: BalanceCase;
  readonly file: DeckFile | null;
  readonly from: number;
  readonly to: number;
}

/** Solves the next deal, and as many more as there is time for. */
function solve({ kind, which, file, from, to }: Batch): unknown[] {
  const key = JSON.stringify([kind, which]);
  const solver = solvers.get(key) ?? SOLVERS[kind](which, USUAL_SEED);
  solvers.set(key, solver);
  const [deck, until] = [deckFrom(file), performance.now() + BATCH_MS];
  const solved = [];
  do solved.push(solver(deck, from + solved.length));
  while (from + solved.length < to && performance.now() < until);
  return solved;
}

expose(solve);
