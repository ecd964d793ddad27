import { isDelegable, type MatchView } from "@hvt/protocol";
import type { Position } from "@hvt/rules";

/** The bot will make the pending decision for the HVT player. */
export function isLeftToBot({ seats }: MatchView, position: Position): boolean {
  return seats.some(({ delegates }) => delegates) && isDelegable(position);
}
