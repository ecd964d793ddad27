import { FACES, GAUNTLET_LENGTH, type Die, type Options } from "@hvt/rules";
import { found } from "./lookup.ts";

/** One way to play a number: from a set of spent numbers at one challenge, to a set at the next. */
export interface Spending {
  readonly number: Die;
  readonly from: number;
  readonly to: number;
}

const bitOf = (number: Die) => 1 << (number - 1);
const ALL_SETS = Array.from({ length: 1 << FACES.length }, (_, set) => set);

/** Numbers the sets of variable numbers that can be spent when each challenge opens. Without `once` there is one. */
export class SpentSets {
  readonly #bySlot: readonly (readonly number[])[];

  constructor({ variables }: Options) {
    const ofSize = (size: number) => ALL_SETS.filter((set) => FACES.filter((die) => set & bitOf(die)).length === size);
    // After the last challenge, what was spent no longer matters.
    this.#bySlot = Array.from({ length: GAUNTLET_LENGTH + 1 }, (_, slot) =>
      variables === "once" && slot < GAUNTLET_LENGTH ? ofSize(slot) : [0],
    );
  }

  count(slot: number): number {
    return found(this.#bySlot[slot]).length;
  }

  indexOf(slot: number, spent: readonly Die[]): number {
    return this.#indexOf(
      slot,
      spent.reduce((set, number) => set | bitOf(number), 0),
    );
  }

  spendings(slot: number): Spending[] {
    return found(this.#bySlot[slot]).flatMap((set, from) =>
      FACES.filter((number) => (set & bitOf(number)) === 0).map((number) => ({
        number,
        from,
        to: this.#indexOf(slot + 1, set | bitOf(number)),
      })),
    );
  }

  #indexOf(slot: number, set: number): number {
    return this.count(slot) === 1 ? 0 : found(this.#bySlot[slot]).indexOf(set);
  }
}
