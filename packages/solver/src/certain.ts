import {
  choicesOf,
  FACES,
  fold,
  inConfrontation,
  isAlive,
  winnerOf,
  type MatchRecord,
  type Position,
  type Side,
  type Step,
} from "@hvt/rules";
import { worthOfEnd } from "./ending.ts";
import { found } from "./lookup.ts";
import { after } from "./value.ts";

function nextSteps(position: Position): Step[] {
  const { phase, team } = position;
  if (phase.kind === "roll") return FACES.map((die) => ({ type: "roll", die }));
  if (phase.kind === "aim") return team.filter(isAlive).map(({ id }) => ({ type: "aim", operator: id }));
  return choicesOf(position, "operators");
}

/** Whether every way to play on from here ends as `wanted` says. */
function alwaysEnds(position: Position, wanted: (end: Position) => boolean, seen: Set<string>): boolean {
  if (winnerOf(position)) return wanted(position);
  const { phase, team, hp, profile, turn, shots } = position;
  const key = JSON.stringify([phase, team, hp, profile, turn, shots]);
  if (seen.has(key)) return true;
  seen.add(key);
  return nextSteps(position).every((step) => alwaysEnds(after(position, step), wanted, seen));
}

function anyEnd(position: Position): Position {
  return winnerOf(position) ? position : anyEnd(after(position, found(nextSteps(position)[0])));
}

/**
 * The side that has won the mission, or that wins it whatever is rolled or chosen from here on, short of a forfeit.
 * In a second leg, the result of the series must be as certain. A record does not say that it is a first leg,
 * in which every move still counts towards the standing: the caller must know that.
 */
export function certainWinner(record: MatchRecord): Side | null {
  const { position } = fold(record);
  // Any challenge can be survived, and one survivor can still win or lose the confrontation.
  if (!inConfrontation(position)) return winnerOf(position);
  const one = anyEnd(position);
  const alike = (end: Position) => winnerOf(end) === winnerOf(one) && worthOfEnd(end) === worthOfEnd(one);
  return alwaysEnds(position, alike, new Set()) ? winnerOf(one) : null;
}
