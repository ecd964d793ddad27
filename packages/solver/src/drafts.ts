import { GAUNTLET_LENGTH, HAND_SIZE, type ChallengeId } from "@hvt/rules";
import { found } from "./lookup.ts";
import { faceAll, lastSheet, merged } from "./sheets.ts";
import type { Squad } from "./squad.ts";
import { TIE } from "./tie.ts";

export interface Draft {
  readonly cards: ChallengeId[];
  readonly value: number;
}

/** The ways to fill the gauntlet from one slot to its end, with places in the hand standing for cards. */
interface Endings {
  readonly orders: readonly (readonly number[])[];
  /** For each place: the shorter endings that it can go before, and the endings that this makes. */
  readonly byPlace: readonly { readonly from: Int32Array; readonly to: Int32Array }[];
}

function lengthened(shorter: Endings["orders"]): Endings {
  const orders: number[][] = [];
  const byPlace = Array.from({ length: HAND_SIZE }, () => ({ from: [] as number[], to: [] as number[] }));
  shorter.forEach((ending, index) => {
    byPlace.forEach(({ from, to }, place) => {
      if (ending.includes(place)) return;
      from.push(index);
      to.push(orders.push([place, ...ending]) - 1);
    });
  });
  return { orders, byPlace: byPlace.map(({ from, to }) => ({ from: Int32Array.from(from), to: Int32Array.from(to) })) };
}

const endingsBySlot: Endings[] = [];

function endingsFrom(slot: number): Endings {
  return (endingsBySlot[slot] ??= lengthened(slot === GAUNTLET_LENGTH - 1 ? [[]] : endingsFrom(slot + 1).orders));
}

/** Every arrangement of one hand, with its `open` value. */
export class Drafts {
  readonly #hand: readonly ChallengeId[];
  readonly #values: Float64Array;

  /** Fills the gauntlet from its last slot, so that arrangements which end alike share the costly late stages. */
  constructor(squad: Squad, finale: Float64Array, hand: readonly ChallengeId[]) {
    const cards = hand.map((card) => squad.cards.tableOf(card));
    let next = lastSheet(squad, finale, cards);
    for (let slot = GAUNTLET_LENGTH - 2; slot >= 0; slot--) {
      const { orders, byPlace } = endingsFrom(slot);
      const weights = new Float64Array(orders.length / HAND_SIZE).fill(1);
      const facings = cards.map((card, place) => ({ card, weights, ...found(byPlace[place]) }));
      next = merged(faceAll(squad, slot, facings, next, orders.length));
    }
    this.#hand = hand;
    // The first stage has one value, so its sheet is one line.
    this.#values = next.cells;
  }

  /** Moves every value by the same amount, so that the first of the best drafts has the value that is given for it. */
  anchor(valueOf: (cards: readonly ChallengeId[]) => number): void {
    const lowest = this.best().value;
    const first = this.#draft(this.#values.findIndex((value) => value - lowest < TIE));
    const by = valueOf(first.cards) - first.value;
    this.#values.set(this.#values.map((value) => Math.min(1, Math.max(0, value + by))));
  }

  all(): Draft[] {
    return Array.from(this.#values, (_, index) => this.#draft(index));
  }

  best(): Draft {
    const values = this.#values;
    let best = 0;
    for (let index = 1; index < values.length; index++) if ((values[index] ?? 1) < (values[best] ?? 1)) best = index;
    return this.#draft(best);
  }

  #draft(index: number): Draft {
    const cards = found(endingsFrom(0).orders[index]).map((place) => found(this.#hand[place]));
    return { cards, value: found(this.#values[index]) };
  }
}
