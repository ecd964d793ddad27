import { otherSide, type Side } from "@hvt/rules";
import { PUZZLE_LEVELS, type PuzzleKind, type PuzzleWish } from "@hvt/solver/puzzles";

/** A puzzle that this browser has been shown. */
export interface Visit {
  readonly code: string;
  readonly side: Side;
  readonly kind: PuzzleKind | null;
  /** It is `missed` from the first wrong try until the answer is found or shown. */
  readonly state: "new" | "missed" | "first-try" | "solved" | "shown";
}

export interface Progress {
  /** One up for each puzzle solved at the first try, and one down for each that is not. */
  readonly rung: number;
  readonly solved: number;
  /** The latest last. */
  readonly visits: readonly Visit[];
}

export const NO_PROGRESS: Progress = { rung: 0, solved: 0, visits: [] };

const RUNGS_A_LEVEL = 2;
const TOP_RUNG = PUZZLE_LEVELS * RUNGS_A_LEVEL - 1;
const REMEMBERED = 200;

export function progressFrom(stored: unknown): Progress {
  const { rung, solved, visits } = { ...NO_PROGRESS, ...(stored as Partial<Progress> | null) };
  const isSound =
    Number.isInteger(rung) &&
    rung >= 0 &&
    rung <= TOP_RUNG &&
    Number.isInteger(solved) &&
    Array.isArray(visits) &&
    visits.every((visit: Partial<Visit> | null) => typeof visit?.code === "string");
  return isSound ? { rung, solved, visits } : NO_PROGRESS;
}

export function levelOf({ rung }: Progress): number {
  return 1 + Math.floor(rung / RUNGS_A_LEVEL);
}

export function visitOf({ visits }: Progress, code: string): Visit | undefined {
  return visits.find((visit) => visit.code === code);
}

export function isOpen({ state }: Visit): boolean {
  return state === "new" || state === "missed";
}

export function visited(progress: Progress, puzzle: Omit<Visit, "state">): Progress {
  if (visitOf(progress, puzzle.code)) return progress;
  return { ...progress, visits: [...progress.visits, { ...puzzle, state: "new" as const }].slice(-REMEMBERED) };
}

/** Only the first try at a puzzle moves the level, so neither a reload nor Back gives a second one. */
export function tried(progress: Progress, code: string, result: "right" | "wrong" | "shown"): Progress {
  const visit = visitOf(progress, code);
  if (!visit || !isOpen(visit)) return progress;
  const [isFirst, isRight] = [visit.state === "new", result === "right"];
  const state = ({ right: isFirst ? "first-try" : "solved", wrong: "missed", shown: "shown" } as const)[result];
  const climb = isFirst ? (isRight ? 1 : -1) : 0;
  return {
    rung: Math.min(TOP_RUNG, Math.max(0, progress.rung + climb)),
    solved: progress.solved + Number(isRight),
    visits: progress.visits.map((each) => (each === visit ? { ...visit, state } : each)),
  };
}

/** The next puzzle: at the player's level, unlike the last two, and for the other side if those were for one. */
export function wishOf(progress: Progress): PuzzleWish {
  const latest = progress.visits.slice(-2);
  const [before, last] = latest;
  return {
    level: levelOf(progress),
    side: last && before?.side === last.side ? otherSide(last.side) : undefined,
    unlike: latest.flatMap(({ kind }) => kind ?? []),
    seen: progress.visits.map(({ code }) => code),
  };
}
