import type { Die } from "../die.ts";
import { GAUNTLET_LENGTH, TURNS, type Side } from "../settings.ts";
import { PROFILE_ROLL } from "./confrontation.ts";
import { isAlive } from "./member.ts";
import { levelOf, type Ending, type Position } from "./position.ts";
import { healthAfter, type ActionRoll, type Outcome, type Roll } from "./roll.ts";

export function finish(position: Position, winner: Side, ending: Ending): Position {
  return { ...position, phase: { kind: "over", winner, ending } };
}

function refreshed(position: Position): Position {
  return { ...position, team: position.team.map((member) => ({ ...member, acted: false })) };
}

function nextChallenge(position: Position): Position {
  const cleared = position.cleared + 1;
  const phase =
    cleared < GAUNTLET_LENGTH ? { kind: "variable" as const } : { kind: "roll" as const, roll: PROFILE_ROLL };
  return { ...refreshed(position), cleared, variable: null, phase };
}

function nextTurn(position: Position): Position {
  if (position.turn === TURNS) return finish(position, "hvt", "out-of-turns");
  const { shots } = levelOf(position);
  return { ...refreshed(position), turn: position.turn + 1, shots, phase: { kind: "attack" } };
}

function afterOperator(position: Position): Position {
  if (position.hp === 0) return finish(position, "operators", "target-down");
  const someoneToAct = position.team.some((member) => isAlive(member) && !member.acted);
  return { ...position, phase: { kind: someoneToAct ? "attack" : "aim" } };
}

function afterShot(position: Position): Position {
  const shots = position.shots - 1;
  return shots > 0 ? { ...position, shots, phase: { kind: "aim" } } : nextTurn({ ...position, shots });
}

function suffer(position: Position, { operator }: ActionRoll, outcome: Outcome): Position {
  const team = position.team.map((member) =>
    member.id === operator ? { ...member, health: healthAfter(outcome, member.health) } : member,
  );
  return { ...position, team, hp: position.hp - (outcome === "hit" ? 1 : 0) };
}

/** The position once this roll has shown this face. */
export function resolve(position: Position, roll: Roll, die: Die): Position {
  if (roll.kind === "profile") return nextTurn({ ...position, profile: roll.faces[die] });
  const after = suffer(position, roll, roll.faces[die]);
  if (!after.team.some(isAlive)) return finish(after, "hvt", "team-lost");
  switch (roll.kind) {
    case "deploy":
      return nextChallenge(after);
    case "heal":
      return { ...after, phase: { kind: "deploy" } };
    case "attack":
    case "recover":
      return afterOperator(after);
    case "counter":
      return afterShot(after);
  }
}
