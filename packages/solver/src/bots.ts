import {
  actorOf,
  fold,
  GAUNTLET_LENGTH,
  pick,
  type ChallengeId,
  type MatchRecord,
  type MaybeChallenge,
  type Position,
  type Random,
  type Side,
  type Step,
} from "@hvt/rules";
import { found } from "./lookup.ts";
import { missionOf } from "./mission.ts";
import { rateMovesAt, rateOperatorMoves, type RatedMove } from "./moves.ts";
import { isOpen, named } from "./value.ts";

export type Strength = 1 | 2 | 3;

/**
 * How far a weaker bot misjudges each move. Like the two tolerances, it is in log-odds, so that it means the same
 * on Easy as on Impossible: 0.04 is about one point of an even match. `npm run bench:bots` shows the effect.
 */
const NOISE = { operators: { 1: 1.5, 2: 0.2 }, hvt: { 1: 3, 2: 0.1 } } as const;
const NEAR_BEST_TARGET = 0.05;
const NEAR_BEST_DRAFT = 0.02;
const EQUAL = 1e-9;

const RANDOM_GRAIN = 2 ** 24;

function logOdds(value: number): number {
  return Math.log((value + EQUAL) / (1 - value + EQUAL));
}

/** Gumbel noise on every value: a move is picked the less often, the more it gives away. */
function misjudge(moves: readonly RatedMove[], side: Side, noise: number, random: Random): Step {
  const sign = side === "operators" ? 1 : -1;
  const judged = moves.map(({ step, value }) => {
    const error = -Math.log(-Math.log((random(RANDOM_GRAIN) + 0.5) / RANDOM_GRAIN));
    return { step, score: sign * logOdds(value) + noise * error };
  });
  return judged.reduce((best, move) => (move.score > best.score ? move : best)).step;
}

function nearLowest<Rated extends { value: number }>(rated: readonly Rated[], within: number, random: Random): Rated {
  const limit = logOdds(rated.reduce((lowest, { value }) => Math.min(lowest, value), 1)) + within;
  return pick(
    rated.filter(({ value }) => logOdds(value) <= limit),
    random,
  );
}

function movesFor(position: Position, side: Side, strength: Strength): RatedMove[] {
  if (side === "hvt") return rateMovesAt(position, "estimate");
  return rateOperatorMoves(position, strength === 3 ? "hostile" : "estimate");
}

export function botMoveAt(position: Position, strength: Strength, random: Random): Step {
  const side = actorOf(position);
  if (position.mode !== "duel") throw new Error("Bots play duels only.");
  if (side === null || side === "chance") throw new Error("It is no player's move.");
  const moves = movesFor(position, side, strength);
  if (moves.length === 0) throw new Error("This view hides the cards that the move needs.");
  if (strength !== 3) return misjudge(moves, side, NOISE[side][strength], random);
  if (side === "operators") return found(moves[0]).step;
  const { kind } = position.phase;
  const within = kind === "target" ? NEAR_BEST_TARGET : kind === "arrange" ? NEAR_BEST_DRAFT : EQUAL;
  return nearLowest(moves, within, random).step;
}

/** The move of a bot on the side to move, from that side's view of a duel. It throws if there is no such move. */
export function botMove(view: MatchRecord, strength: Strength, random: Random): Step {
  return botMoveAt(fold(view).position, strength, random);
}

/** Fills the empty slots of the HVT player's draft as the strongest bot would. Placed cards stay where they are. */
export function completeDraft(view: MatchRecord, slots: readonly MaybeChallenge[], random: Random): ChallengeId[] {
  const { position } = fold(view);
  const { phase, target, hand } = position;
  if (phase.kind !== "arrange" || !target || !isOpen(position)) throw new Error("This view has no hand to arrange.");
  if (slots.length !== GAUNTLET_LENGTH) throw new Error(`A draft has ${GAUNTLET_LENGTH} slots, not ${slots.length}.`);
  const drafts = missionOf(position, target).drafts(named(hand)).all();
  const fitting = drafts.filter(({ cards }) =>
    slots.every((placed, slot) => placed === null || placed === cards[slot]),
  );
  if (fitting.length === 0) throw new Error("Each placed card must come from the hand, and be placed once.");
  return nearLowest(fitting, NEAR_BEST_DRAFT, random).cards;
}
