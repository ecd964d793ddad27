import { actorOf, type Position } from "@hvt/rules";

export const DAYS_PER_MOVE = [1, 3, 7] as const;
export type DaysPerMove = (typeof DAYS_PER_MOVE)[number];

/** What is said of a slow game's time. */
export interface SlowFacts {
  readonly daysPerMove?: DaysPerMove;
  /** The milliseconds that the side to move has left, as of the moment that this arrived. */
  readonly untilDeadline?: number;
}

/** The pending decision is one that the HVT player may leave to the bot: a variable or a shot. */
export function isDelegable(position: Position): boolean {
  const { kind } = position.phase;
  return (kind === "variable" || kind === "aim") && actorOf(position) === "hvt";
}
