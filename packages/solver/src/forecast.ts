import { GAUNTLET_LENGTH } from "@hvt/rules";
import { afterEachPair } from "./all-pairs.ts";
import type { CardTable } from "./card-tables.ts";
import { addScaled } from "./induction.ts";
import { found, rememberRecent } from "./lookup.ts";
import { keyOf, unseenOf, type Seen } from "./seen-sets.ts";
import { columnOf, lastSheet, type Sheet } from "./sheets.ts";
import type { Squad } from "./squad.ts";

/** The gauntlet solved for operators who know which cards have been seen, and nothing of those to come. */
export interface Forecast {
  /** The values of the stage that follows these cards. */
  after(seen: Seen): Float64Array;
}

/** How likely one such card is to lie in this slot, relative to the other cards not yet seen. */
export type Belief = (slot: number, card: CardTable) => number;

export const EVEN_DRAW: Belief = () => 1;

const LAST = GAUNTLET_LENGTH - 1;
const PAIR = 2;
/** A match asks about one set of each size. */
const SETS_KEPT = 2 * GAUNTLET_LENGTH;

/** The mean of a stage's values over the card that is turned up next. */
function overNextCard(
  squad: Squad,
  slot: number,
  weightOf: (card: CardTable) => number,
  faceUp: (card: CardTable, scratch: Float64Array) => Float64Array,
): Float64Array {
  const cards = squad.cards.tables.filter((card) => weightOf(card) > 0);
  const total = cards.reduce((sum, card) => sum + weightOf(card), 0);
  const [values, scratch] = [squad.blank(slot), squad.blank(slot)];
  for (const card of cards) addScaled(values, faceUp(card, scratch), weightOf(card) / total);
  return values;
}

/** Exactly `blind`. */
export class BlindForecast implements Forecast {
  readonly #squad: Squad;
  readonly #finale: Float64Array;
  readonly #last: Sheet;
  readonly #lastCards: readonly Float64Array[];
  readonly #asked = new Map<number, Float64Array>();
  #pairs?: Sheet;

  constructor(squad: Squad, finale: Float64Array) {
    this.#squad = squad;
    this.#finale = finale;
    this.#last = lastSheet(squad, finale, squad.cards.tables);
    this.#lastCards = squad.cards.tables.map(({ index }) => columnOf(this.#last, index));
  }

  after(seen: Seen): Float64Array {
    if (seen.length === GAUNTLET_LENGTH) return this.#finale;
    // With fewer than two cards seen, many pairs lie ahead, and they are far quicker to solve together.
    if (seen.length < PAIR) this.#pairs ??= afterEachPair(this.#squad, this.#last);
    return rememberRecent(this.#asked, SETS_KEPT, keyOf(seen, this.#squad.cards.tables.length), () =>
      this.#solve(seen),
    );
  }

  #solve(seen: Seen): Float64Array {
    const slot = seen.length;
    if (slot === PAIR && this.#pairs) return columnOf(this.#pairs, this.#squad.seenSets.pairOf(seen));
    const faceUp = (card: CardTable, scratch: Float64Array) =>
      slot === LAST
        ? found(this.#lastCards[card.index])
        : this.#squad.face(slot, card, this.#solve([...seen, card]), scratch);
    return overNextCard(this.#squad, slot, (card) => unseenOf(card, seen), faceUp);
  }
}

/** Quick for every team and every belief, and close to exact: it lets a card that is still unseen come up twice. */
export class EstimatedForecast implements Forecast {
  readonly #squad: Squad;
  readonly #finale: Float64Array;
  readonly #belief: Belief;
  readonly #asked = new Map<number, Float64Array>();

  constructor(squad: Squad, finale: Float64Array, belief: Belief) {
    this.#squad = squad;
    this.#finale = finale;
    this.#belief = belief;
  }

  after(seen: Seen): Float64Array {
    const key = keyOf(seen, this.#squad.cards.tables.length);
    return rememberRecent(this.#asked, SETS_KEPT, key, () => this.#from(seen.length, seen));
  }

  #from(slot: number, seen: Seen): Float64Array {
    if (slot === GAUNTLET_LENGTH) return this.#finale;
    const next = this.#from(slot + 1, seen);
    const weightOf = (card: CardTable) => unseenOf(card, seen) * this.#belief(slot, card);
    return overNextCard(this.#squad, slot, weightOf, (card, scratch) => this.#squad.face(slot, card, next, scratch));
  }
}
