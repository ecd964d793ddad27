import type { OperatorId } from "../deck/cards.ts";
import type { Deck } from "../deck/deck.ts";
import { byFace } from "../die.ts";
import type { RuleReason } from "../reasons.ts";
import { blame, isAlive, isMedic, type Member } from "./member.ts";
import type { HealRoll } from "./roll.ts";

export const HEAL_NEEDS = 3;

export function healRoll(medic: OperatorId, operator: OperatorId): HealRoll {
  const faces = byFace((die) => (die >= HEAL_NEEDS ? "heal" : "fail"));
  return { kind: "heal", medic, operator, needs: HEAL_NEEDS, faces };
}

/** Why this medic may not treat this patient now, or `null` if they may. */
export function whyNotHeal(deck: Deck, medic: Member, patient: Member): RuleReason | null {
  if (!isMedic(deck, medic.id)) return blame(deck, "not-a-medic", medic);
  if (!isAlive(medic)) return blame(deck, "operator-kia", medic);
  if (medic.heals === 0) return blame(deck, "no-heals-left", medic);
  if (medic.acted) return blame(deck, "already-healed", medic);
  return patient.health === "wounded" ? null : blame(deck, "not-wounded", patient);
}
