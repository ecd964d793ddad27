import { needsText, type AttackRoll, type Deck, type DeployRoll, type OperatorId, type TargetId } from "@hvt/rules";
import { PROFICIENCY_NAMES } from "../cards/card-text.ts";

export interface NeedsRow {
  readonly operator: OperatorId;
  readonly needs: number;
  readonly why: string;
  readonly short?: string;
}

export function deployRow({ operator, needs, proficiency, wounded, pressure }: DeployRoll): NeedsRow {
  const name = PROFICIENCY_NAMES[proficiency];
  const short = proficiency === "ordinary" ? "Ord." : name;
  const why = [pressure ? short : name, ...(wounded ? ["Wounded"] : []), ...(pressure ? ["Pressure"] : [])].join(", ");
  return { operator, needs, why, short };
}

export const BASIS_NAMES = {
  vulnerability: "Weak spot",
  combat: "Combat",
  fallback: "Improvises",
  default: "Untrained",
} as const;

export function attackReason(deck: Deck, { basis, base, wounded }: AttackRoll, target: TargetId): string {
  const reasons = {
    vulnerability: `Weak spot: ${deck.targets.get(target).vulnerability.skill}`,
    combat: "Trained for combat",
    fallback: "Nobody has the weak spot",
    default: "Not trained for combat",
  };
  return wounded ? `${BASIS_NAMES[basis]} ${needsText(base)}, one tier down` : reasons[basis];
}
