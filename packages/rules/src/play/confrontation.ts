import { isCombatant } from "../deck/archetypes.ts";
import type { OperatorId, TargetId } from "../deck/cards.ts";
import type { Deck } from "../deck/deck.ts";
import { byFace } from "../die.ts";
import type { RuleReason } from "../reasons.ts";
import { afterWound, blame, harm, isAlive, type Member } from "./member.ts";
import type { Profile } from "./position.ts";
import type { AttackBasis, AttackRoll, CounterRoll, ProfileRoll, RecoverRoll } from "./roll.ts";

export const RECOVER_NEEDS = 5;
export const ATTACK_NEEDS = { combat: 2, fallback: 4, default: 5 } as const;

export const PROFILE_ROLL: ProfileRoll = {
  kind: "profile",
  faces: { 1: 0, 2: 0, 3: 1, 4: 1, 5: 2, 6: 2 },
};

export function matchesVulnerability(deck: Deck, operator: OperatorId, target: TargetId): boolean {
  return deck.targets.get(target).vulnerability.archetypes.includes(deck.operators.get(operator).archetype);
}

function attackBasis(deck: Deck, operator: OperatorId, team: readonly Member[], target: TargetId): AttackBasis {
  if (matchesVulnerability(deck, operator, target)) return "vulnerability";
  if (isCombatant(deck.operators.get(operator).archetype)) return "combat";
  return team.some((member) => isAlive(member) && matchesVulnerability(deck, member.id, target))
    ? "default"
    : "fallback";
}

export function attackRoll(deck: Deck, { id, health }: Member, team: readonly Member[], target: TargetId): AttackRoll {
  const basis = attackBasis(deck, id, team, target);
  const base = basis === "vulnerability" ? deck.targets.get(target).vulnerability.threshold : ATTACK_NEEDS[basis];
  const needs = afterWound(base, health);
  const faces = byFace((die) => (die >= needs ? "hit" : "miss"));
  return { kind: "attack", operator: id, needs, faces, basis, base, wounded: health === "wounded" };
}

export function recoverRoll(operator: OperatorId): RecoverRoll {
  const faces = byFace((die) => (die >= RECOVER_NEEDS ? "recover" : "fail"));
  return { kind: "recover", operator, needs: RECOVER_NEEDS, faces };
}

export function counterRoll(deck: Deck, { id, health }: Member, target: TargetId, profile: Profile): CounterRoll {
  const needs = deck.targets.get(target).attacks[profile].threshold;
  return { kind: "counter", operator: id, needs, faces: byFace((die) => (die >= needs ? harm(health) : "miss")) };
}

/** Why this operator may not attack now, or `null` if they may. */
export function whyNotAttack(deck: Deck, member: Member): RuleReason | null {
  if (!isAlive(member)) return blame(deck, "operator-kia", member);
  return member.acted ? blame(deck, "already-acted", member) : null;
}

export function whyNotRecover(deck: Deck, member: Member): RuleReason | null {
  return whyNotAttack(deck, member) ?? (member.health === "wounded" ? null : blame(deck, "not-wounded", member));
}

export function whyNotAim(deck: Deck, member: Member): RuleReason | null {
  return isAlive(member) ? null : blame(deck, "already-kia", member);
}
