import { fieldOf, latestRound, undecided, winnerAt, type Pair, type Tournament } from "./tournament.ts";

const depthFor = (players: number) => Math.ceil(Math.log2(Math.max(2, players)));

/** The seeds, from 0, down the bracket: the best two can meet only in the final, the best four only in the semi-finals. */
function bracketOrder(depth: number): number[] {
  return depth === 0 ? [0] : bracketOrder(depth - 1).flatMap((seed) => [seed, 2 ** depth - 1 - seed]);
}

/** It ends early if no-shows have left nobody to play. */
export function knockoutRounds(tournament: Tournament): number {
  const { starters, rounds } = tournament;
  const through = latestRound(tournament).filter((table) => winnerAt(tournament, table) !== null);
  if (starters && undecided(tournament).length === 0 && through.length < 2) return rounds.length;
  return depthFor((starters ?? fieldOf(tournament)).length);
}

function placesOf(tournament: Tournament): (number | null)[] {
  const { starters, rounds } = tournament;
  const field = fieldOf(tournament);
  if (!starters) return bracketOrder(depthFor(field.length)).map((seed) => field[seed] ?? null);
  const winners = new Map(latestRound(tournament).map((table) => [table.number - 1, winnerAt(tournament, table)]));
  return Array.from({ length: 2 ** (depthFor(starters.length) - rounds.length) }, (_, place) => {
    const winner = winners.get(place) ?? null;
    return winner !== null && field.includes(winner) ? winner : null;
  });
}

/** A pair for each table of the bracket, or `null` where nobody has come through. */
export function pairKnockout(tournament: Tournament): (Pair | null)[] {
  const places = placesOf(tournament);
  return Array.from({ length: places.length / 2 }, (_, table) => {
    const [one, other = null] = places.slice(2 * table, 2 * table + 2).filter((place) => place !== null);
    return one === undefined ? null : [one, other];
  });
}
