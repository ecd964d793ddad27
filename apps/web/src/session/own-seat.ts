import type { MatchView, SeatView } from "@hvt/protocol";

/** This connection's seat. A spectator has none. */
export function ownSeat({ seat, seats }: MatchView): SeatView | undefined {
  return seat === null ? undefined : seats[seat];
}

/** This connection's seat, unless its player has left the mission. */
export function playingSeat(view: MatchView): SeatView | undefined {
  const seat = ownSeat(view);
  return seat?.left ? undefined : seat;
}
