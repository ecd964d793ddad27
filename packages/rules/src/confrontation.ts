import { isCombatant } from "./cards/archetypes.ts";
import { OPERATORS, type OperatorId } from "./cards/operators.ts";
import { TARGETS, type TargetId } from "./cards/targets.ts";
import { byFace } from "./die.ts";
import { afterWound, blame, harm, isAlive, type Member } from "./member.ts";
import type { Profile } from "./position.ts";
import type { RuleReason } from "./reasons.ts";
import type { AttackBasis, AttackRoll, CounterRoll, ProfileRoll, RecoverRoll } from "./roll.ts";

export const RECOVER_NEEDS = 5;
export const ATTACK_NEEDS = { combat: 2, fallback: 4, default: 5 } as const;

export const PROFILE_ROLL: ProfileRoll = {
  kind: "profile",
  faces: { 1: 0, 2: 0, 3: 1, 4: 1, 5: 2, 6: 2 },
};

export function matchesVulnerability(operator: OperatorId, target: TargetId): boolean {
  return TARGETS[target].vulnerability.archetypes.includes(OPERATORS[operator].archetype);
}

function attackBasis(operator: OperatorId, team: readonly Member[], target: TargetId): AttackBasis {
  if (matchesVulnerability(operator, target)) return "vulnerability";
  if (isCombatant(OPERATORS[operator].archetype)) return "combat";
  return team.some((member) => isAlive(member) && matchesVulnerability(member.id, target)) ? "default" : "fallback";
}

export function attackRoll({ id, health }: Member, team: readonly Member[], target: TargetId): AttackRoll {
  const basis = attackBasis(id, team, target);
  const base = basis === "vulnerability" ? TARGETS[target].vulnerability.threshold : ATTACK_NEEDS[basis];
  const needs = afterWound(base, health);
  const faces = byFace((die) => (die >= needs ? "hit" : "miss"));
  return { kind: "attack", operator: id, needs, faces, basis, base, wounded: health === "wounded" };
}

export function recoverRoll(operator: OperatorId): RecoverRoll {
  const faces = byFace((die) => (die >= RECOVER_NEEDS ? "recover" : "fail"));
  return { kind: "recover", operator, needs: RECOVER_NEEDS, faces };
}

export function counterRoll({ id, health }: Member, target: TargetId, profile: Profile): CounterRoll {
  const needs = TARGETS[target].attacks[profile].threshold;
  return { kind: "counter", operator: id, needs, faces: byFace((die) => (die >= needs ? harm(health) : "miss")) };
}

/** Why this operator may not attack now, or `null` if they may. */
export function whyNotAttack(member: Member): RuleReason | null {
  if (!isAlive(member)) return blame("operator-kia", member);
  return member.acted ? blame("already-acted", member) : null;
}

export function whyNotRecover(member: Member): RuleReason | null {
  return whyNotAttack(member) ?? (member.health === "wounded" ? null : blame("not-wounded", member));
}

export function whyNotAim(member: Member): RuleReason | null {
  return isAlive(member) ? null : blame("already-kia", member);
}
