import type { CardTable } from "./card-tables.ts";
import { found } from "./lookup.ts";

/** Cards that have been seen. A table stands once for each of its cards. */
export type Seen = readonly CardTable[];

export function unseenOf(card: CardTable, seen: Seen): number {
  return seen.reduce((count, other) => count - Number(other === card), card.count);
}

/** One number for these cards in any order: their tables' indexes, sorted, as digits. A bit a card would overflow. */
export function keyOf(seen: Seen, tables: number): number {
  const digits = seen.map(({ index }) => index + 1).sort((a, b) => a - b);
  return digits.reduce((key, digit) => key * (tables + 1) + digit, 0);
}

/** Every pair and every trio of cards that can be the first to be seen, numbered. */
export class SeenSets {
  readonly pairs: readonly Seen[];
  readonly trios: readonly Seen[];
  /** The two tables of each pair. */
  readonly firsts: Int32Array;
  readonly seconds: Int32Array;
  /** The trios are listed by their highest table. Those of one are that table with each of the first so many pairs. */
  readonly pairsUnder: Int32Array;
  /** For each table, how many of its cards each trio leaves unseen. */
  readonly unseenAfterTrio: readonly Float64Array[];
  /** For each table, the pairs that it can follow, the trios that this makes, and how many of its cards are unseen. */
  readonly thirds: readonly { pairs: Int32Array; trios: Int32Array; unseen: Float64Array }[];
  readonly #tables: number;
  readonly #pairAt: Int32Array;

  constructor(tables: readonly CardTable[]) {
    const under = (sets: readonly Seen[], card: CardTable) =>
      sets.filter((set) => set.every(({ index }) => index <= card.index) && unseenOf(card, set) > 0);
    const extended = (sets: readonly Seen[]) =>
      tables.flatMap((card) => under(sets, card).map((set) => [...set, card]));
    const pairs = (this.pairs = extended(extended([[]])));
    const trios = (this.trios = extended(pairs));
    this.firsts = new Int32Array(pairs.map(([first]) => first?.index ?? 0));
    this.seconds = new Int32Array(pairs.map(([, second]) => second?.index ?? 0));
    this.pairsUnder = new Int32Array(tables.map((card) => under(pairs, card).length));
    this.unseenAfterTrio = tables.map((card) => new Float64Array(trios.map((trio) => unseenOf(card, trio))));

    this.#tables = tables.length;
    this.#pairAt = new Int32Array(tables.length ** 2);
    pairs.forEach((pair, index) => (this.#pairAt[this.#placeOf(pair)] = index));

    const thirds = tables.map(() => ({ pairs: [] as number[], trios: [] as number[], unseen: [] as number[] }));
    const link = (trio: number, card: CardTable, one: CardTable, other: CardTable) => {
      const third = thirds[card.index];
      third?.pairs.push(this.pairOf([one, other]));
      third?.trios.push(trio);
      third?.unseen.push(unseenOf(card, [one, other]));
    };
    trios.forEach(([low, middle, high], trio) => {
      if (!low || !middle || !high) return;
      link(trio, high, low, middle);
      if (middle !== high) link(trio, middle, low, high);
      if (low !== middle) link(trio, low, middle, high);
    });
    this.thirds = thirds.map((third) => ({
      pairs: new Int32Array(third.pairs),
      trios: new Int32Array(third.trios),
      unseen: new Float64Array(third.unseen),
    }));
  }

  pairOf(pair: Seen): number {
    return found(this.#pairAt[this.#placeOf(pair)]);
  }

  #placeOf(pair: Seen): number {
    const one = found(pair[0]).index;
    const other = found(pair[1]).index;
    return Math.min(one, other) * this.#tables + Math.max(one, other);
  }
}
