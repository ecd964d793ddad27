import { GAUNTLET_LENGTH } from "@hvt/rules";
import type { CardTable } from "./card-tables.ts";
import { addScaled } from "./induction.ts";
import { found, remember } from "./lookup.ts";
import type { Squad } from "./squad.ts";

/** How likely one such card is to lie in this slot, relative to the other cards not yet seen. */
export type Belief = (slot: number, card: CardTable) => number;

export const EVEN_DRAW: Belief = () => 1;

const LAST = GAUNTLET_LENGTH - 1;

/** One number for these cards in any order: their tables' indexes, sorted, as digits. A bit a card would overflow. */
function setOf(cards: readonly CardTable[], tables: number): number {
  const digits = cards.map(({ index }) => index + 1).sort((a, b) => a - b);
  return digits.reduce((set, digit) => set * (tables + 1) + digit, 0);
}

/** The gauntlet solved for operators who know which cards have been seen, and nothing of those to come. */
export class Forecast {
  readonly #squad: Squad;
  readonly #finale: Float64Array;
  readonly #belief: Belief;
  readonly #bySet = new Map<number, Float64Array>();
  readonly #scratch: Float64Array[];
  readonly #lastCards: Float64Array[];
  readonly #lastSum: Float64Array;
  readonly #lastValues: Float64Array;
  readonly #deckWeights: number[];

  constructor(squad: Squad, finale: Float64Array, belief: Belief) {
    const { tables } = squad.cards;
    this.#squad = squad;
    this.#finale = finale;
    this.#belief = belief;
    this.#scratch = squad.course.stages.map((_, slot) => squad.blank(slot));
    this.#deckWeights = squad.course.stages.map((_, slot) =>
      tables.reduce((sum, card) => sum + card.count * belief(slot, card), 0),
    );
    this.#lastCards = tables.map((card) => squad.face(LAST, card, finale));
    this.#lastValues = squad.blank(LAST);
    this.#lastSum = squad.blank(LAST);
    for (const card of tables) {
      addScaled(this.#lastSum, found(this.#lastCards[card.index]), card.count * belief(LAST, card));
    }
  }

  /** The values of the openings of the stage that follows these cards. The next call may overwrite them. */
  after(seen: readonly CardTable[]): Float64Array {
    if (seen.length === GAUNTLET_LENGTH) return this.#finale;
    if (seen.length === LAST) return this.#beforeLastCard(seen);
    return remember(this.#bySet, setOf(seen, this.#squad.cards.tables.length), () => this.#beforeNextCard(seen));
  }

  #unseenWeight(seen: readonly CardTable[]): number {
    return seen.reduce((sum, card) => sum - this.#belief(seen.length, card), found(this.#deckWeights[seen.length]));
  }

  #beforeNextCard(seen: readonly CardTable[]): Float64Array {
    const slot = seen.length;
    const total = this.#unseenWeight(seen);
    const values = this.#squad.blank(slot);
    for (const card of this.#squad.cards.tables) {
      const unseen = seen.reduce((count, other) => count - Number(other === card), card.count);
      if (unseen === 0) continue;
      const faceUp = this.#squad.face(slot, card, this.after([...seen, card]), this.#scratch[slot]);
      addScaled(values, faceUp, (unseen * this.#belief(slot, card)) / total);
    }
    return values;
  }

  /** Most sets of cards are of this size. Taking four cards from the whole deck's sum is quicker than storing them. */
  #beforeLastCard(seen: readonly CardTable[]): Float64Array {
    const total = this.#unseenWeight(seen);
    const values = this.#lastValues.fill(0);
    addScaled(values, this.#lastSum, 1 / total);
    for (const card of seen) addScaled(values, found(this.#lastCards[card.index]), -this.#belief(LAST, card) / total);
    return values;
  }
}

/** Close to `blind` before the draw, at a small part of the cost: it lets a card come up twice. */
export function estimateBlind(squad: Squad, finale: Float64Array): number {
  const start = squad.course.stages.reduceRight((next, _, slot) => {
    const values = squad.blank(slot);
    for (const card of squad.cards.tables) {
      addScaled(values, squad.face(slot, card, next), card.count / squad.deck.challenges.ids.length);
    }
    return values;
  }, finale);
  return found(start[0]);
}
