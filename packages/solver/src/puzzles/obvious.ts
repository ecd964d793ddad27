import {
  attackRoll,
  currentChallenge,
  FACES,
  memberOf,
  orThrow,
  rollFor,
  type Action,
  type Outcome,
  type Position,
  type Step,
  type Variable,
} from "@hvt/rules";

/** On how many faces of this move's roll one of these outcomes comes up. */
export function facesOf(position: Position, action: Action, ...outcomes: readonly Outcome[]): number {
  const { faces } = orThrow(rollFor(position, action));
  return FACES.filter((die) => outcomes.includes(faces[die])).length;
}

/** On how many faces this move's operator hits the target, in their present health or in the one given. */
export function strengthOf(position: Position, { operator }: Action, health?: "active"): number {
  const { deck, team, target } = position;
  const member = memberOf(position, operator);
  if (!member || !target) return 0;
  return FACES.length + 1 - attackRoll(deck, { ...member, health: health ?? member.health }, team, target).needs;
}

export function variableOf(position: Position, move: Step): Variable | null {
  const card = currentChallenge(position);
  return card && move.type === "variable" ? position.deck.challenges.get(card).variables[move.number] : null;
}

/** More than any count of faces, so that it outranks one. */
const FIRST = 10;

/** A rule of thumb: the moves that it scores highest are the ones that it would make. */
type Habit = (position: Position, move: Step) => number;

const bestFaces: Habit = (position, move) => {
  switch (move.type) {
    case "deploy":
      return facesOf(position, move, "clear", "crit") - facesOf(position, move, "kia") / FIRST;
    case "heal":
      return FIRST + strengthOf(position, move, "active");
    case "attack":
      return strengthOf(position, move);
    case "aim":
      return (facesOf(position, move, "kia") > 0 ? FIRST : 0) + strengthOf(position, move);
    default:
      return variableOf(position, move)?.threshold ?? 0;
  }
};

const mindingDeath: Habit = (position, move) => {
  if (move.type === "deploy") return facesOf(position, move, "clear", "crit") - facesOf(position, move, "kia");
  const isDeadly = position.options.criticals === "marked" && variableOf(position, move)?.tag === "crit-fail";
  return isDeadly ? FIRST : bestFaces(position, move);
};

/** Those of the legal moves that a sensible newcomer might make, who reads the next roll and no further. */
export function obviousMoves(position: Position, moves: readonly Step[]): Step[] {
  const favourites = [bestFaces, mindingDeath].flatMap((habit) => {
    const most = Math.max(...moves.map((move) => habit(position, move)));
    return moves.filter((move) => habit(position, move) === most);
  });
  return [...new Set(favourites)];
}
