import { dealRound, handOver, shareOut, type Hands } from "@hvt/rules";
import { Refused } from "../common/refused.ts";
import { mapSeats, playerAt, statusOf, stayers, withSeat, type Match } from "./match.ts";

function handsOf(match: Match): Hands {
  return stayers(match).map(({ operators }) => operators);
}

function withHands(match: Match, hands: Hands): Match {
  const playing = stayers(match);
  return mapSeats(match, (seat) => {
    const operators = hands[playing.indexOf(seat)] ?? [];
    return operators === seat.operators ? seat : { ...seat, operators };
  });
}

/** Deals a new team round the seats, and from then on sees that nobody sits out. */
export function assignOperators(match: Match): Match {
  const { mode, team } = match.position;
  if (mode !== "coop" || statusOf(match) !== "playing") return match;
  const hands = handsOf(match);
  return withHands(match, hands.flat().length === 0 ? dealRound(team, hands.length) : shareOut(hands, team));
}

export function leaveMission(match: Match, seat: number): Match {
  if (match.seats[seat]?.left) return match;
  const { operators } = playerAt(match, seat);
  if (match.position.mode !== "coop") throw new Refused(409, { kind: "leave-not-coop" });
  if (stayers(match).length === 1) throw new Refused(409, { kind: "last-player" });
  const after = withSeat(match, seat, { left: true, nextSeed: null });
  return withHands(after, handOver(handsOf(after), operators, match.position.team));
}
