import type { OperatorId } from "./cards/operators.ts";
import { byFace } from "./die.ts";
import { callsign, isAlive, isMedic, type Member } from "./member.ts";
import type { HealRoll } from "./roll.ts";

export const HEAL_NEEDS = 3;

export function healRoll(medic: OperatorId, operator: OperatorId): HealRoll {
  const faces = byFace((die) => (die >= HEAL_NEEDS ? "heal" : "fail"));
  return { kind: "heal", medic, operator, needs: HEAL_NEEDS, faces };
}

/** Why this medic may not treat this patient now, or `null` if they may. */
export function whyNotHeal(medic: Member, patient: Member): string | null {
  const name = callsign(medic.id);
  if (!isMedic(medic.id)) return `${name} is not a Medic.`;
  if (!isAlive(medic)) return `${name} is KIA.`;
  if (medic.heals === 0) return `${name} has no heals left.`;
  if (medic.acted) return `${name} has already tried a heal on this challenge.`;
  return patient.health === "wounded" ? null : `${callsign(patient.id)} is not Wounded.`;
}
