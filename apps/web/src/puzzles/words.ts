import {
  attackRoll,
  choicesOf,
  GAUNTLET_LENGTH,
  memberOf,
  needsText,
  type Health,
  type Position,
  type Side,
  type Step,
} from "@hvt/rules";
import type { Puzzle } from "@hvt/solver/puzzles";
import { numbersKept, percentText, whyBetter, type FullReason, type Reason, callsign } from "@hvt/text";
import { t } from "@hvt/text/words/puzzles";

export function taskText(position: Position): string {
  const { phase } = position;
  if (phase.kind === "variable") return t("task.variable");
  if (phase.kind === "aim") return t("task.aim");
  if (phase.kind === "attack") return t("task.attack");
  const canHeal = choicesOf(position, "operators").some(({ type }) => type === "heal");
  return t(canHeal ? "task.heal" : "task.deploy");
}

/** The mover's own chance, to a tenth of a point, since moves can be two points apart. */
export function chanceText(side: Side, value: number): string {
  return percentText(side === "operators" ? value : 1 - value, 1);
}

/** How an operator's attack on the target depends on their health. */
function attacksOf(position: Position, move: Step) {
  const { deck, team, target } = position;
  const member = "operator" in move && memberOf(position, move.operator);
  if (!member || !target) return [];
  const needs = (health: Health) => attackRoll(deck, { ...member, health }, team, target).needs;
  const [active, wounded] = [needsText(needs("active")), needsText(needs("wounded"))];
  return [{ name: callsign(deck, member.id), isWounded: member.health === "wounded", active, wounded }];
}

function factsOf(position: Position, { kind, answer, trap }: Puzzle, reason: FullReason): readonly string[] {
  const attacks = [answer, trap].flatMap(({ step }) => attacksOf(position, step));
  if (kind === "wound-attacker") {
    return attacks.map((attack) => t(attack.isWounded ? "fact.wounded" : "fact.wound", attack));
  }
  if (kind === "gamble-on-six") {
    return attacks.map((attack) => t(attack.isWounded ? "fact.six" : "fact.noGain", attack));
  }
  if (kind === "hold-heal" && trap.step.type === "heal") {
    const count = GAUNTLET_LENGTH - 1 - position.cleared;
    return [t("fact.keepsHeal", { name: callsign(position.deck, trap.step.medic), count })];
  }
  if (kind === "deny-heal" && answer.step.type === "variable" && trap.step.type === "variable") {
    return [
      t("fact.heals", { number: trap.step.number }),
      t("fact.noHeal", { number: answer.step.number }),
      ...numbersKept(position, answer.step.number),
    ];
  }
  return reason.facts;
}

/** The puzzle's idea, and the facts of this table that bear it out. */
export function explain(position: Position, puzzle: Puzzle): Reason & { readonly idea?: string } {
  const reason = whyBetter(position, puzzle.trap.step, puzzle.answer.step);
  return {
    ...reason,
    sentences: factsOf(position, puzzle, reason),
    idea: puzzle.kind ? t(`idea.${puzzle.kind}`) : undefined,
  };
}
