import { CHALLENGES, type ChallengeId } from "./cards/challenges.ts";
import { OPERATORS, type OperatorId } from "./cards/operators.ts";
import { byFace, FACES, type Die } from "./die.ts";
import { afterWound, blame, called, harm, isAlive, type Member } from "./member.ts";
import type { Position } from "./position.ts";
import type { RuleReason } from "./reasons.ts";
import type { DeployRoll, Outcome, Proficiency } from "./roll.ts";
import { GAUNTLET_LENGTH, type Options } from "./settings.ts";

export const PROFICIENCY_NEEDS = { good: 2, ordinary: 4, bad: 5 } as const satisfies Record<Proficiency, number>;

export function proficiencyOf(operator: OperatorId, challenge: ChallengeId): Proficiency {
  const { archetype } = OPERATORS[operator];
  const { good, ordinary } = CHALLENGES[challenge];
  if (good.includes(archetype)) return "good";
  return ordinary.includes(archetype) ? "ordinary" : "bad";
}

export function deployRoll(
  options: Options,
  { id, health }: Pick<Member, "id" | "health">,
  challenge: ChallengeId,
  variable: Die,
): DeployRoll {
  const { initiative, variables } = CHALLENGES[challenge];
  const { threshold: printed, tag } = variables[variable];
  const proficiency = proficiencyOf(id, challenge);
  const own = afterWound(PROFICIENCY_NEEDS[proficiency], health);
  const threshold = Math.max(own, printed);
  const pressure = initiative && !OPERATORS[id].init;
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
  { team, cleared, options }: Pick<Position, "team" | "cleared" | "options">,
  member: Member,
): RuleReason | null {
  if (!isAlive(member)) return blame("operator-kia", member);
  const untried = team.filter(({ deployed }) => !deployed);
  if (member.deployed && untried.length >= GAUNTLET_LENGTH - cleared) {
    return { kind: "others-must-deploy", values: { operators: untried.map(called) } };
  }
  const lastResort = options.woundedDeploy === "last-resort";
  if (member.health === "wounded" && lastResort && team.some(({ health }) => health === "active")) {
    return blame("wounded-last-resort", member);
  }
  return null;
}

/** A challenge's variables, grouped where they play alike under these options, the highest number first. */
export function variableGroups(options: Options, challenge: ChallengeId): readonly (readonly [Die, ...Die[]])[] {
  const { variables } = CHALLENGES[challenge];
  const groups = new Map<string, [Die, ...Die[]]>();
  for (const die of FACES) {
    const { threshold, tag } = variables[die];
    const key = `${threshold} ${options.criticals === "marked" ? (tag ?? "") : ""}`;
    groups.set(key, [...(groups.get(key) ?? []), die] as [Die, ...Die[]]);
  }
  return [...groups.values()].sort(([a], [b]) => variables[b].threshold - variables[a].threshold);
}

export function hardestVariable(challenge: ChallengeId): Die {
  const { variables } = CHALLENGES[challenge];
  return FACES.reduce((hardest, die) => (variables[die].threshold > variables[hardest].threshold ? die : hardest));
}
