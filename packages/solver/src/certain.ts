import {
  choicesOf,
  FACES,
  fold,
  inConfrontation,
  isAlive,
  SIDES,
  winnerOf,
  type MatchRecord,
  type Position,
  type Side,
  type Step,
} from "@hvt/rules";
import { after } from "./value.ts";

function nextSteps(position: Position): Step[] {
  const { phase, team } = position;
  if (phase.kind === "roll") return FACES.map((die) => ({ type: "roll", die }));
  if (phase.kind === "aim") return team.filter(isAlive).map(({ id }) => ({ type: "aim", operator: id }));
  return choicesOf(position, "operators");
}

function canWin(side: Side, position: Position, hopeless: Set<string>): boolean {
  const winner = winnerOf(position);
  if (winner) return winner === side;
  const { phase, team, hp, profile, turn, shots } = position;
  const key = JSON.stringify([phase, team, hp, profile, turn, shots]);
  if (hopeless.has(key)) return false;
  hopeless.add(key);
  return nextSteps(position).some((step) => canWin(side, after(position, step), hopeless));
}

/** The side that has won, or that wins whatever is rolled or chosen from here on, short of a forfeit. */
export function certainWinner(record: MatchRecord): Side | null {
  const { position } = fold(record);
  // Any challenge can be survived, and one survivor can still win or lose the confrontation.
  if (!inConfrontation(position)) return winnerOf(position);
  const [first = null, second] = SIDES.filter((side) => canWin(side, position, new Set()));
  return second ? null : first;
}
