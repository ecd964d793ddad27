import type { OperatorId } from "./cards/operators.ts";
import { byFace } from "./die.ts";
import { blame, isAlive, isMedic, type Member } from "./member.ts";
import type { RuleReason } from "./reasons.ts";
import type { HealRoll } from "./roll.ts";

export const HEAL_NEEDS = 3;

export function healRoll(medic: OperatorId, operator: OperatorId): HealRoll {
  const faces = byFace((die) => (die >= HEAL_NEEDS ? "heal" : "fail"));
  return { kind: "heal", medic, operator, needs: HEAL_NEEDS, faces };
}

/** Why this medic may not treat this patient now, or `null` if they may. */
export function whyNotHeal(medic: Member, patient: Member): RuleReason | null {
  if (!isMedic(medic.id)) return blame("not-a-medic", medic);
  if (!isAlive(medic)) return blame("operator-kia", medic);
  if (medic.heals === 0) return blame("no-heals-left", medic);
  if (medic.acted) return blame("already-healed", medic);
  return patient.health === "wounded" ? null : blame("not-wounded", patient);
}
