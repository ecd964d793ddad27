import { dealRound, handOver, shareOut, type Hands } from "@hvt/rules";
import { Refused } from "../refused.ts";
import { playerAt, statusOf, withSeat, type Match, type Seat } from "./match.ts";

export function stayers({ seats }: Match): Seat[] {
  return seats.filter(({ left }) => !left);
}

function handsOf(match: Match): Hands {
  return stayers(match).map(({ operators }) => operators);
}

function withHands(match: Match, hands: Hands): Match {
  const playing = stayers(match);
  return { ...match, seats: match.seats.map((seat) => ({ ...seat, operators: hands[playing.indexOf(seat)] ?? [] })) };
}

/** Deals a new team round the seats, and from then on sees that nobody sits out. */
export function assignOperators(match: Match): Match {
  const { mode, team } = match.position;
  if (mode !== "coop" || statusOf(match) !== "playing") return match;
  const hands = handsOf(match);
  return withHands(match, hands.flat().length === 0 ? dealRound(team, hands.length) : shareOut(hands, team));
}

export function leaveMission(match: Match, seat: number): Match {
  const { operators } = playerAt(match, seat);
  if (match.position.mode !== "coop") throw new Refused(409, "Only a co-op mission can be left. Resign instead.");
  if (stayers(match).length === 1)
    throw new Refused(409, "You are the last player, so you cannot hand the mission over.");
  const after = withSeat(match, seat, { left: true });
  return withHands(after, handOver(handsOf(after), operators, match.position.team));
}
