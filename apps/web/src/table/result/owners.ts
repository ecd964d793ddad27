import { actingOperator, actorOf, dealRound, shareOut, type Hands, type Moment } from "@hvt/rules";

/**
 * For each step of a co-op mission that nobody left, the operators that each seat owned when the team made it.
 * Other steps have `null`.
 */
export function handsByStep(moments: readonly Moment[], players: number): (Hands | null)[] {
  let hands: Hands | undefined;
  return moments.map(({ before }) => {
    if (actorOf(before) !== "operators") return null;
    return (hands = hands ? shareOut(hands, before.team) : dealRound(before.team, players));
  });
}

/** The seat that owned the operator who makes this move, or `null` if that cannot be said. */
export function seatBehind(step: Moment["step"], hands: Hands | null | undefined): number | null {
  const operator = actingOperator(step);
  const seat = operator && hands ? hands.findIndex((hand) => hand.includes(operator)) : -1;
  return seat < 0 ? null : seat;
}
