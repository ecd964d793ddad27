import type { ChallengeId, OperatorId } from "../deck/cards.ts";
import type { Deck } from "../deck/deck.ts";
import { byFace, FACES, type Die } from "../die.ts";
import type { RuleReason } from "../reasons.ts";
import { GAUNTLET_LENGTH, type Options } from "../settings.ts";
import { afterWound, blame, called, harm, isAlive, type Member } from "./member.ts";
import { currentChallenge, type Position } from "./position.ts";
import type { DeployRoll, Outcome, Proficiency } from "./roll.ts";

export const PROFICIENCY_NEEDS = { good: 2, ordinary: 4, bad: 5 } as const satisfies Record<Proficiency, number>;

export function proficiencyOf(deck: Deck, operator: OperatorId, challenge: ChallengeId): Proficiency {
  const { archetype } = deck.operators.get(operator);
  const { good, ordinary } = deck.challenges.get(challenge);
  if (good.includes(archetype)) return "good";
  return ordinary.includes(archetype) ? "ordinary" : "bad";
}

export function deployRoll(
  deck: Deck,
  options: Options,
  { id, health }: Pick<Member, "id" | "health">,
  challenge: ChallengeId,
  variable: Die,
): DeployRoll {
  const { initiative, variables } = deck.challenges.get(challenge);
  const { threshold: printed, tag } = variables[variable];
  const proficiency = proficiencyOf(deck, id, challenge);
  const own = afterWound(PROFICIENCY_NEEDS[proficiency], health);
  const threshold = Math.max(own, printed);
  const pressure = initiative && !deck.operators.get(id).init;
  // A 6 always succeeds, so Pressure never pushes the number past it.
  const needs = Math.min(6, threshold + (pressure ? 1 : 0));
  const critical = (mark: typeof tag) => options.criticals === "always" || tag === mark;

  const faces = byFace((die): Outcome => {
    if (die === 1 && critical("crit-fail")) return "kia";
    if (die === 6 && critical("crit-success")) return "crit";
    if (die >= needs) return "clear";
    return pressure && options.pressure === "double" && die < threshold ? "kia" : harm(health);
  });
  const wounded = health === "wounded";
  return { kind: "deploy", operator: id, needs, faces, proficiency, wounded, own, printed, pressure };
}

/** Why this operator may not face the challenge in play, or `null` if they may. */
export function whyNotDeploy(
  { deck, team, cleared, options }: Pick<Position, "deck" | "team" | "cleared" | "options">,
  member: Member,
): RuleReason | null {
  if (!isAlive(member)) return blame(deck, "operator-kia", member);
  const untried = team.filter(({ deployed }) => !deployed);
  if (member.deployed && untried.length >= GAUNTLET_LENGTH - cleared) {
    return { kind: "others-must-deploy", values: { operators: untried.map((each) => called(deck, each)) } };
  }
  const lastResort = options.woundedDeploy === "last-resort";
  if (member.health === "wounded" && lastResort && team.some(({ health }) => health === "active")) {
    return blame(deck, "wounded-last-resort", member);
  }
  return null;
}

export function whyNotVariable(position: Position, number: Die): RuleReason | null {
  if (!currentChallenge(position)) return { kind: "challenge-unnamed", values: { number: position.cleared + 1 } };
  const challenge = position.spent.indexOf(number) + 1;
  return challenge > 0 ? { kind: "variable-spent", values: { number, challenge } } : null;
}

export function unspent(spent: readonly Die[]): Die[] {
  return FACES.filter((die) => !spent.includes(die));
}

/** A challenge's variables, grouped where they play alike under these options, the highest number first. */
export function variableGroups(
  deck: Deck,
  options: Options,
  challenge: ChallengeId,
): readonly (readonly [Die, ...Die[]])[] {
  const { variables } = deck.challenges.get(challenge);
  const groups = new Map<string, [Die, ...Die[]]>();
  for (const die of FACES) {
    const { threshold, tag } = variables[die];
    const key = `${threshold} ${options.criticals === "marked" ? (tag ?? "") : ""}`;
    groups.set(key, [...(groups.get(key) ?? []), die] as [Die, ...Die[]]);
  }
  return [...groups.values()].sort(([a], [b]) => variables[b].threshold - variables[a].threshold);
}

/** The unspent variable with the highest number. Among equals, one that cannot heal comes first. */
export function hardestVariable(deck: Deck, challenge: ChallengeId, spent: readonly Die[] = []): Die {
  const { variables } = deck.challenges.get(challenge);
  const hardness = (die: Die) => variables[die].threshold - (variables[die].tag === "crit-success" ? 0.5 : 0);
  return unspent(spent).reduce((hardest, die) => (hardness(die) > hardness(hardest) ? die : hardest));
}
