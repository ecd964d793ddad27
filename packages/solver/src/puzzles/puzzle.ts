import { actorOf, fold, type MatchRecord, type Position, type Side } from "@hvt/rules";
import { rateMoves, type RatedMove } from "../moves.ts";
import { kindOf, type PuzzleKind } from "./kinds.ts";
import { puzzleLevel } from "./levels.ts";
import { obviousMoves, variableOf } from "./obvious.ts";

/** The least that an answer leads every other move by. */
const CLEAR_LEAD = 0.02;
/** The mover must have this much to play for, and to lose. */
const OPEN_CONTEST = { least: 0.1, most: 0.95 };
/** Chances closer than this differ by rounding alone. */
const TIE = 1e-9;

export interface Puzzle {
  readonly side: Side;
  /** Every legal move, the best first, with the operators' chance. */
  readonly moves: readonly RatedMove[];
  readonly answer: RatedMove;
  /** How many of the first `moves` are right. */
  readonly answers: number;
  /** The obvious move, which is wrong. */
  readonly trap: RatedMove;
  /** Of the answer over the best wrong move. */
  readonly lead: number;
  /** `null` for a position that the finder would not set. */
  readonly kind: PuzzleKind | null;
  readonly level: number;
}

/**
 * The decision at the end of the mover's view of a match, or `null` if no move is wrong there.
 * It asks nothing more of the position, so that an old link opens whatever the finder has come to prefer.
 */
export function puzzleAt(view: MatchRecord, position: Position = fold(view).position): Puzzle | null {
  const side = actorOf(position);
  const moves = rateMoves(view);
  const [answer] = moves;
  if (!answer || side === null || side === "chance") return null;
  const wrong = moves.filter(({ value }) => Math.abs(value - answer.value) > TIE);
  const [runnerUp] = wrong;
  if (!runnerUp) return null;

  const steps = moves.map(({ step }) => step);
  const obvious = obviousMoves(position, steps);
  const traps = wrong.filter(({ step }) => obvious.includes(step));
  const telling = traps.find(({ step }) => kindOf(position, answer.step, step));
  const trap = telling ?? traps[0] ?? runnerUp;
  const lead = Math.abs(answer.value - runnerUp.value);
  return {
    side,
    moves,
    answer,
    answers: moves.length - wrong.length,
    trap,
    lead,
    kind: telling && traps.length === obvious.length ? kindOf(position, answer.step, telling.step) : null,
    level: puzzleLevel(position, { answer: answer.step, trap: trap.step, wrongMoves: wrong.length, lead }),
  };
}

/** One move is clearly best, no obvious one is, the reason can be seen, and the match is still open. */
export function isWorthSetting(position: Position, puzzle: Puzzle): boolean {
  const { side, moves, answer, answers, lead, kind, level } = puzzle;
  // With one wrong move, knowing that it is a puzzle gives the answer away. That does only as a warm-up.
  if (moves.length - answers === 1 && (level > 1 || position.firstLeg)) return false;
  const chance = side === "operators" ? answer.value : 1 - answer.value;
  const asked = variableOf(position, answer.step)?.threshold;
  // Two spare numbers that ask the same of the team are one move in all but name.
  const isOneMove = moves
    .slice(1, answers)
    .every(({ step }) => asked && variableOf(position, step)?.threshold === asked);
  return (
    kind !== null && isOneMove && lead >= CLEAR_LEAD && chance >= OPEN_CONTEST.least && chance <= OPEN_CONTEST.most
  );
}
