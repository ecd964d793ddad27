import blossom from "edmonds-blossom-fixed";
import type { Pair, Round } from "./tournament.ts";

/** No cost may reach this, since the library takes weights, of which it seeks the most. */
const HIGHEST_COST = 2 ** 27;

/** As many pairs as there can be, at the least total cost, by Edmonds' algorithm. A cost of `null` forbids a pair. */
export function cheapestPairs<Item>(
  items: readonly Item[],
  cost: (earlier: Item, later: Item) => number | null,
): [Item, Item][] {
  const edges = items.flatMap((one, from) =>
    items.slice(from + 1).flatMap((other, step) => {
      const price = cost(one, other);
      return price === null ? [] : [[from, from + 1 + step, HIGHEST_COST - price] as const];
    }),
  );
  return blossom(edges, true).flatMap((to, from) => (to > from ? [[items[from], items[to]] as [Item, Item]] : []));
}

/** How often two entrants have been paired, or with `null`, how many byes one has had. */
export function meetingsIn(rounds: readonly Round[]): (...pair: Pair) => number {
  const opponents = new Map<number | null, Map<number | null, number>>();
  function note(one: number | null, other: number | null): void {
    const met = opponents.get(one) ?? new Map<number | null, number>();
    opponents.set(one, met.set(other, (met.get(other) ?? 0) + 1));
  }
  for (const { seats } of rounds.flat()) {
    note(seats[0], seats[1]);
    note(seats[1], seats[0]);
  }
  return (one, other) => opponents.get(one)?.get(other) ?? 0;
}
