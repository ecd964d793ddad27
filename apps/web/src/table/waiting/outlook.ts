import {
  attackRoll,
  callsign,
  currentChallenge,
  deployRoll,
  FACES,
  hardestVariable,
  isAlive,
  needsText,
  TURNS,
  variablesPlayAlike,
  whyNotDeploy,
  type ChallengeId,
  type Die,
  type Member,
  type Position,
} from "@hvt/rules";
import { BASIS_NAMES, deployRow, type NeedsRow } from "../../rolls/roll-text.ts";
import { plural } from "../../ui/wording.ts";

const listed = (names: readonly string[]) => new Intl.ListFormat("en").format(names);

function deployStakes(position: Position, challenge: ChallengeId): string {
  const { deck, options, team, variable } = position;
  const able = team.filter((member) => whyNotDeploy(position, member) === null);
  const needs = (member: Member, die: Die) => deployRoll(deck, options, member, challenge, die).needs;
  if (variable) {
    const least = Math.min(...able.map((member) => needs(member, variable)));
    const best = able.filter((member) => needs(member, variable) === least).map(({ id }) => callsign(deck, id));
    return `The lowest number is ${needsText(least)}, for ${listed(best)}.`;
  }
  if (variablesPlayAlike(position)) return "Every variable is the same for this team, so the pick changes no roll.";
  const ranges = able.flatMap((member) => {
    const all = FACES.map((die) => needs(member, die));
    const [low, high] = [Math.min(...all), Math.max(...all)];
    return low < high ? `${callsign(deck, member.id)} (${needsText(low)} to ${needsText(high)})` : [];
  });
  if (ranges.length > 0) return `The pick sets the number for ${listed(ranges)}.`;
  return options.criticals === "marked"
    ? "The pick sets what a 1 or a 6 does."
    : "The pick matters only if a heal works first.";
}

/** What hangs on the decision in this position, from what everyone can see. */
export function stakesOf(position: Position): string {
  const { deck, phase, team, hp, turn } = position;
  const challenge = currentChallenge(position);
  if (challenge) return deployStakes(position, challenge);
  const living = team.filter(isAlive);
  if (phase.kind === "aim") {
    const wounded = living.filter(({ health }) => health === "wounded").map(({ id }) => callsign(deck, id));
    return wounded.length > 0
      ? `A hit would kill ${wounded.join(" or ")}.`
      : "Nobody is Wounded, so this shot cannot kill.";
  }
  const attacks = living.filter(({ acted }) => !acted).length + living.length * (TURNS - turn);
  return `The team needs ${plural(hp, "more hit")}, and has at most ${plural(attacks, "attack")} left.`;
}

/** What each living operator would need against the target, as the team stands. */
export function attackRows({ deck, team, target }: Position): NeedsRow[] {
  if (!target) return [];
  return team.filter(isAlive).map((member) => {
    const { operator, needs, basis } = attackRoll(deck, member, team, target);
    return { operator, needs, why: BASIS_NAMES[basis] };
  });
}

export function challengeRows({ deck, options, team }: Position, challenge: ChallengeId): NeedsRow[] {
  const variable = hardestVariable(deck, challenge);
  return team.filter(isAlive).map((member) => deployRow(deployRoll(deck, options, member, challenge, variable)));
}

/** The challenges still to come if this viewer knows them, or else every card that they could be. */
export function cardsAhead({ deck, gauntlet, cleared }: Position): { cards: ChallengeId[]; faceDown: number } {
  const ahead = gauntlet.slice(cleared + 1);
  const known = ahead.filter((card) => card !== null);
  const faceDown = ahead.length - known.length;
  return { cards: faceDown > 0 ? deck.challenges.ids.filter((id) => !gauntlet.includes(id)) : known, faceDown };
}
