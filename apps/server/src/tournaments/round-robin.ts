import roundRobin from "roundrobin";
import { cheapestPairs, meetingsIn } from "./matching.ts";
import { fieldOf, type Pair, type Tournament } from "./tournament.ts";

function opponentsLeft(tournament: Tournament): Map<number, number> {
  const [field, met] = [fieldOf(tournament), meetingsIn(tournament.rounds)];
  return new Map(field.map((one) => [one, field.filter((other) => other !== one && !met(one, other)).length]));
}

/** It goes on until all who are in have met. After a latecomer or a drop, this is the fewest rounds that could take. */
export function roundRobinRounds(tournament: Tournament): number {
  const left = [...opponentsLeft(tournament).values()].filter((count) => count > 0);
  const games = left.reduce((sum, count) => sum + count, 0) / 2;
  return tournament.rounds.length + (games && Math.max(...left, Math.ceil(games / Math.floor(left.length / 2))));
}

/**
 * Those who began follow the circle schedule. Whoever that leaves free meets anyone else who is free and still owed a
 * game. One player left over has a bye, if it is their first; otherwise they sit out, so that waiting earns no points.
 */
export function pairRoundRobin(tournament: Tournament): Pair[] {
  const { rounds } = tournament;
  const [field, met, left] = [fieldOf(tournament), meetingsIn(rounds), opponentsLeft(tournament)];
  const starters = tournament.starters ?? field;
  const scheduled = (roundRobin(starters.length, starters)[rounds.length] ?? []).filter(
    ([one, other]) => left.has(one) && left.has(other) && !met(one, other),
  );
  const without = (pairs: readonly Pair[]) => field.filter((index) => !pairs.some((pair) => pair.includes(index)));
  const urgency = (index: number) => left.get(index) ?? 0;
  const cost = (one: number, other: number) =>
    met(one, other) ? null : 2 * field.length - urgency(one) - urgency(other);
  const pairs = [...scheduled, ...cheapestPairs(without(scheduled), cost)];
  const [odd, ...others] = without(pairs);
  return odd !== undefined && others.length === 0 && !met(odd, null) ? [...pairs, [odd, null]] : pairs;
}
