import {
  deployRoll,
  FACES,
  isAlive,
  whyNotDeploy,
  type ChallengeId,
  type Die,
  type Position,
  type Variable,
} from "@hvt/rules";

/** What playing one die number on a challenge would do to the team as it stands. */
export interface NumberEffect {
  readonly die: Die;
  /** The lowest roll that any operator would need. */
  readonly needs: number;
  /** The variable's mark, where the rules in force give it a meaning. */
  readonly tag: Variable["tag"];
  readonly spent: boolean;
}

/** A challenge to plan for. `place` counts from 1, and is 0 for a card that is not in the gauntlet. */
export interface PlannedCard {
  readonly id: ChallengeId;
  readonly place: number;
}

export function numberEffects(position: Position, challenge: ChallengeId): NumberEffect[] {
  const { deck, options, team, spent, gauntlet, cleared } = position;
  const inPlay = gauntlet[cleared] === challenge;
  const able = team.filter((member) => (inPlay ? whyNotDeploy(position, member) === null : isAlive(member)));
  return FACES.map((die) => ({
    die,
    needs: Math.min(...able.map((member) => deployRoll(deck, options, member, challenge, die).needs)),
    tag: options.criticals === "marked" ? deck.challenges.get(challenge).variables[die].tag : undefined,
    spent: spent.includes(die),
  }));
}

/** The cards that this viewer knows and that have yet to get a number. None where numbers are never spent. */
export function cardsToNumber({ options, gauntlet, spent }: Position): PlannedCard[] {
  if (options.variables !== "once" || gauntlet.includes(null)) return [];
  return gauntlet.flatMap((id, index) => (id && index >= spent.length ? { id, place: index + 1 } : []));
}
