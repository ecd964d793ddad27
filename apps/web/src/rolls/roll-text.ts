import { needsText, type AttackRoll, type Deck, type DeployRoll, type OperatorId, type TargetId } from "@hvt/rules";
import { wordedFaces, namesText, HEALTH_NAMES, wordsFor } from "@hvt/text";
import { t } from "@hvt/text/words/cardNotes";
import { PROFICIENCY_NAMES } from "../cards/card-text.ts";

export interface NeedsRow {
  readonly operator: OperatorId;
  readonly needs: number;
  readonly why: string;
  readonly short?: string;
}

export function deployRow({ operator, needs, proficiency, wounded, pressure }: DeployRoll): NeedsRow {
  const name = PROFICIENCY_NAMES[proficiency];
  const short = proficiency === "ordinary" ? t("ordinary") : name;
  const why = namesText([
    pressure ? short : name,
    ...(wounded ? [HEALTH_NAMES.wounded] : []),
    ...(pressure ? [t("pressure")] : []),
  ]);
  return { operator, needs, why, short };
}

export const BASIS_NAMES = wordsFor(["vulnerability", "combat", "fallback", "default"], (basis) => t(`basis.${basis}`));

export function attackReason(deck: Deck, { basis, base, wounded }: AttackRoll, target: TargetId): string {
  if (wounded) return t("tierDown", { basis: BASIS_NAMES[basis], needs: needsText(base) });
  return t(`reason.${basis}`, { skill: wordedFaces(deck).targets.get(target).vulnerability.skill });
}
