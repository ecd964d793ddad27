import {
  attackRoll,
  currentChallenge,
  deployRoll,
  GAUNTLET_LENGTH,
  hardestVariable,
  isAlive,
  needsText,
  TURNS,
  unspent,
  variablesPlayAlike,
  whyNotDeploy,
  type ChallengeId,
  type Die,
  type Member,
  type Position,
} from "@hvt/rules";
import { callsign, listText, worded } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import { BASIS_NAMES, deployRow, type NeedsRow } from "../../rolls/roll-text.ts";

function deployStakes(position: Position, challenge: ChallengeId): string {
  const { deck, options, team, variable, spent } = position;
  const able = team.filter((member) => whyNotDeploy(position, member) === null);
  const needs = (member: Member, die: Die) => deployRoll(deck, options, member, challenge, die).needs;
  if (variable) {
    const least = Math.min(...able.map((member) => needs(member, variable)));
    const best = able.filter((member) => needs(member, variable) === least).map(({ id }) => callsign(deck, id));
    return t("stakes.lowest", { needs: needsText(least), names: listText(best) });
  }
  if (variablesPlayAlike(position)) return t("stakes.alike");
  const ranges = able.flatMap((member) => {
    const all = unspent(spent).map((die) => needs(member, die));
    const [low, high] = [Math.min(...all), Math.max(...all)];
    return low < high
      ? t("stakes.range", { operator: callsign(deck, member.id), low: needsText(low), high: needsText(high) })
      : [];
  });
  if (ranges.length > 0) return t("stakes.ranges", { names: listText(ranges) });
  const { variables } = worded(deck).challenges.get(challenge);
  if (options.criticals === "marked" && unspent(spent).some((die) => variables[die].tag)) return t("stakes.criticals");
  return options.variables === "once" && position.cleared < GAUNTLET_LENGTH - 1 ? t("stakes.keep") : t("stakes.heal");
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
      ? t("stakes.kill", { names: listText(wounded, { type: "disjunction" }) })
      : t("stakes.noKill");
  }
  const attacks = living.filter(({ acted }) => !acted).length + living.length * (TURNS - turn);
  return t("stakes.hits", { hp, attacks });
}

/** What each living operator would need against the target, as the team stands. */
export function attackRows({ deck, team, target }: Position): NeedsRow[] {
  if (!target) return [];
  return team.filter(isAlive).map((member) => {
    const { operator, needs, basis } = attackRoll(deck, member, team, target);
    return { operator, needs, why: BASIS_NAMES[basis] };
  });
}

export function challengeRows({ deck, options, team, spent }: Position, challenge: ChallengeId): NeedsRow[] {
  const variable = hardestVariable(deck, challenge, spent);
  return team.filter(isAlive).map((member) => deployRow(deployRoll(deck, options, member, challenge, variable)));
}

/** The challenges still to come if this viewer knows them, or else every card that they could be. */
export function cardsAhead({ deck, gauntlet, cleared }: Position): { cards: ChallengeId[]; faceDown: number } {
  const ahead = gauntlet.slice(cleared + 1);
  const known = ahead.filter((card) => card !== null);
  const faceDown = ahead.length - known.length;
  return { cards: faceDown > 0 ? deck.challenges.ids.filter((id) => !gauntlet.includes(id)) : known, faceDown };
}
