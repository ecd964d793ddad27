import { isAlive, seriesResultAt, winnerOf, type Position } from "@hvt/rules";

/** What a match that is over is worth to the operators. In a second leg it is the series, and a draw counts half. */
export function worthOfEnd(position: Position): number {
  const winner = position.firstLeg ? seriesResultAt(position)?.winner : winnerOf(position);
  return winner ? Number(winner === "operators") : 0.5;
}

/** `worthOfEnd`, were the mission to end in this state. */
export function worthOfEnding(position: Position, state: Pick<Position, "team" | "hp" | "cleared" | "turn">): number {
  const winner = state.hp === 0 ? "operators" : "hvt";
  const ending = state.hp === 0 ? "target-down" : state.team.some(isAlive) ? "out-of-turns" : "team-lost";
  return worthOfEnd({ ...position, ...state, phase: { kind: "over", winner, ending } });
}
