import { attackRoll, type Position, type TargetId } from "@hvt/rules";
import type { RatedTarget } from "@hvt/solver";
import { locale, worded } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import { plainName } from "../../cards/card-text.ts";
import { BASIS_NAMES, type NeedsRow } from "../../rolls/roll-text.ts";

/** What one target means for the team on the table. */
export interface TargetFacts {
  readonly id: TargetId;
  readonly name: string;
  /** What each operator needs to hit it. */
  readonly rows: readonly (NeedsRow & { readonly weakSpot: boolean })[];
  /** What each of its counterattacks needs, lowest first. */
  readonly fires: readonly number[];
  /** The team's chance to win, once the solver has said. */
  readonly chance?: number;
}

export function targetFacts({ deck, team }: Position, id: TargetId, rated?: readonly RatedTarget[]): TargetFacts {
  const { name, attacks } = worded(deck).targets.get(id);
  const rolls = team.map((member) => attackRoll(deck, member, team, id));
  return {
    id,
    name: plainName(name),
    rows: rolls.map(({ operator, needs, basis }) => ({
      operator,
      needs,
      why: BASIS_NAMES[basis],
      weakSpot: basis === "vulnerability",
    })),
    fires: attacks.map(({ threshold }) => threshold).sort((a, b) => a - b),
    chance: rated?.find(({ card }) => card === id)?.blind,
  };
}

/** What the solver's figure for a target is the chance of. */
export function chanceLabel({ firstLeg }: Position): string {
  return firstLeg ? t("chance.series") : t("chance.mission");
}

type Compare = (a: TargetFacts, b: TargetFacts) => number;

const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);
const toHit = ({ rows }: TargetFacts) => sum(rows.map(({ needs }) => needs));
const harder: Compare = (a, b) => toHit(b) - toHit(a);
const deadlier: Compare = (a, b) => sum(a.fires) - sum(b.fires);

export const TARGET_ORDERS = {
  hardest: (a, b) => harder(a, b) || deadlier(a, b),
  deadliest: (a, b) => deadlier(a, b) || harder(a, b),
  toughest: (a, b) => (a.chance ?? 1) - (b.chance ?? 1),
  name: (a, b) => a.name.localeCompare(b.name, locale()),
} satisfies Record<string, Compare>;
