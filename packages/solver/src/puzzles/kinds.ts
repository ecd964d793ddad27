import {
  attackRoll,
  GAUNTLET_LENGTH,
  isAlive,
  memberOf,
  TURNS,
  type Action,
  type Position,
  type Step,
} from "@hvt/rules";
import { facesOf, strengthOf, variableOf } from "./obvious.ts";

/** The idea that a puzzle turns on. The first five are the operators'. */
export type PuzzleKind =
  | "spare-attacker"
  | "spare-medic"
  | "gamble-on-six"
  | "deploy-early"
  | "hold-heal"
  | "deny-heal"
  | "wound-attacker"
  | "leave-specialist";

function deployKind(position: Position, answer: Action, trap: Action): PuzzleKind | null {
  const [sent, spared] = [memberOf(position, answer.operator), memberOf(position, trap.operator)];
  const moreChallenges = position.cleared < GAUNTLET_LENGTH - 1;
  if (!sent || !spared) return null;
  if (trap.type === "heal") return moreChallenges ? "hold-heal" : null;
  const healsOnlySent = sent.health === "wounded" && spared.health !== "wounded";
  if (healsOnlySent && facesOf(position, answer, "crit") > 0) return "gamble-on-six";
  if (strengthOf(position, trap) > strengthOf(position, answer)) return "spare-attacker";
  if (moreChallenges && spared.heals > sent.heals) return "spare-medic";
  return moreChallenges && spared.deployed && !sent.deployed ? "deploy-early" : null;
}

function aimKind(position: Position, answer: Action, trap: Action): PuzzleKind | null {
  const { deck, team, target, turn } = position;
  if (!target || turn === TURNS || facesOf(position, trap, "kia") === 0) return null;
  const others = team.filter((member) => isAlive(member) && member.id !== trap.operator);
  const freesOthers = others.some(
    (member) => attackRoll(deck, member, others, target).needs < attackRoll(deck, member, team, target).needs,
  );
  if (freesOthers) return "leave-specialist";
  const isStronger = strengthOf(position, answer) > strengthOf(position, trap);
  return isStronger && facesOf(position, answer, "wound") > 0 ? "wound-attacker" : null;
}

/** Why `answer` beats `trap`, or `null` if the reason is not one that a player could read off the table. */
export function kindOf(position: Position, answer: Step, trap: Step): PuzzleKind | null {
  if (trap.type === "variable") {
    // On the last card this is the same puzzle every time.
    if (position.cleared === GAUNTLET_LENGTH - 1) return null;
    const canHeal = variableOf(position, trap)?.tag === "crit-success";
    return canHeal && position.team.some(({ health }) => health === "wounded") ? "deny-heal" : null;
  }
  if (!("operator" in trap)) return null;
  if (answer.type === "deploy") return deployKind(position, answer, trap);
  return answer.type === "aim" ? aimKind(position, answer, trap) : null;
}
