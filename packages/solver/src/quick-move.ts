import {
  actorOf,
  attackRoll,
  choicesOf,
  currentChallenge,
  deployRoll,
  FACES,
  fold,
  GAUNTLET_LENGTH,
  hardestVariable,
  isAlive,
  pick,
  rollFor,
  type ActionRoll,
  type ChallengeId,
  type Die,
  type MatchRecord,
  type Outcome,
  type Position,
  type Random,
  type Step,
} from "@hvt/rules";
import { found } from "./lookup.ts";
import { isOpen, named, TIE } from "./value.ts";

/** What each outcome of a roll is roughly worth to the operators. A heal costs no turn, so it beats any deployment. */
const WORTH: Readonly<Record<Outcome, number>> = {
  kia: -2,
  wound: -1,
  fail: 0,
  miss: 0,
  clear: 0,
  crit: 0,
  recover: 0.6,
  hit: 1,
  heal: 1,
};

function worthOf({ faces }: ActionRoll): number {
  return FACES.reduce((sum, die) => sum + WORTH[faces[die]], 0) / FACES.length;
}

/** How well the team's best operator does against this variable. */
function bestDeployment({ deck, team, options }: Position, challenge: ChallengeId, variable: Die): number {
  return Math.max(
    ...team.filter(isAlive).map((member) => worthOf(deployRoll(deck, options, member, challenge, variable))),
  );
}

/** What a move is worth to the operators, looking one roll ahead. */
function prospect(position: Position, step: Step): number {
  const { deck, team } = position;
  if (step.type === "target") {
    const rolls = team.map((member) => attackRoll(deck, member, team, step.card));
    return rolls.reduce((sum, roll) => sum + worthOf(roll), 0);
  }
  if (step.type === "variable") {
    return bestDeployment(position, found(currentChallenge(position) ?? undefined), step.number);
  }
  const roll = "operator" in step ? rollFor(position, step) : null;
  return roll?.ok ? worthOf(roll.value) : 0;
}

function hardestCards(position: Position): ChallengeId[] {
  return named(position.hand)
    .map((card) => ({ card, worth: bestDeployment(position, card, hardestVariable(position.deck, card)) }))
    .sort((a, b) => a.worth - b.worth)
    .slice(0, GAUNTLET_LENGTH)
    .map(({ card }) => card);
}

/** A bot's move by rule of thumb, for when there is no time to solve. It takes the same view as `botMove`. */
export function quickMove(view: MatchRecord, random: Random): Step {
  const { position } = fold(view);
  const side = actorOf(position);
  if (side === null || side === "chance") throw new Error("It is no player's move.");
  if (position.phase.kind === "arrange" && isOpen(position)) return { type: "arrange", cards: hardestCards(position) };
  const sign = side === "operators" ? 1 : -1;
  const moves = choicesOf(position, side).map((step) => ({ step, score: sign * prospect(position, step) }));
  if (moves.length === 0) throw new Error("This view hides the cards that the move needs.");
  const best = Math.max(...moves.map(({ score }) => score));
  const equals = moves.filter(({ score }) => best - score < TIE);
  return pick(equals, random).step;
}
