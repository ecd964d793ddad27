import type { CardTable } from "./card-tables.ts";
import { chanceOf, GATE_SIZE, HIGHER, LOWER, READ, WIPED_OUT } from "./circuits.ts";
import type { Sheet } from "./sheets.ts";

/** A plan that is worse by no more than this differs by rounding alone. */
const ROUNDING = 1e-13;

/**
 * From 0 up, a plan: one fixed way to play the fourth challenge. It is where its numbers start in `Plans.cells`: its value
 * for each table that the last card may come from, then their total over the deck without the fourth card. After three seen
 * cards it is worth that total less those three, so one plan can be shown to beat another without trying every trio.
 *
 * Below 0, a choice that does depend on the trio: the higher or the lower of two others. Objects would cost 100 MB on Easy.
 */
export type Option = number;

export const isPlan = (option: Option) => option >= 0;

const DROPPED = 2 ** 30 - 1;

/** Runs the fourth challenge's circuits on plans, and drops each plan that is never chosen. */
export class Plans {
  cells = new Float64Array(0);
  readonly #choices: number[] = [];
  readonly #tables: readonly CardTable[];
  readonly #last: Sheet;
  readonly #wipedOut: number;
  /** Of each table, the cards other than the fourth. */
  readonly #others: Int32Array;
  #cellsUsed = 0;
  #choicesUsed = 0;

  /** `last` is the last stage, with a column for each table. */
  constructor(tables: readonly CardTable[], last: Sheet, wipedOut: number) {
    this.#tables = tables;
    this.#last = last;
    this.#wipedOut = wipedOut;
    this.#others = new Int32Array(tables.length);
  }

  /** The option that is left of each gate, with this fourth card. It overwrites all earlier options. */
  run(card: CardTable, gates: Int32Array): Int32Array {
    this.#others.set(this.#tables.map((table) => table.count - Number(table === card)));
    this.#cellsUsed = this.#choicesUsed = 0;
    const left = new Int32Array(gates.length / GATE_SIZE);
    for (let gate = 0, at = 0; gate < left.length; gate++, at += GATE_SIZE) {
      const kind = gates[at] ?? 0;
      if (kind === READ || kind === WIPED_OUT) {
        left[gate] = this.#read(kind, gates[at + 1] ?? 0);
        continue;
      }
      const first = left[gates[at + 1] ?? 0] ?? 0;
      const second = left[gates[at + 2] ?? 0] ?? 0;
      left[gate] =
        kind === HIGHER || kind === LOWER ? this.#choose(kind, first, second) : this.#roll(kind, first, second);
    }
    return left;
  }

  /** `HIGHER` or `LOWER`. */
  kindOf(choice: Option): number {
    return this.#choices[~choice] ?? 0;
  }

  firstOf(choice: Option): Option {
    return this.#choices[~choice + 1] ?? 0;
  }

  secondOf(choice: Option): Option {
    return this.#choices[~choice + 2] ?? 0;
  }

  #choose(kind: number, one: Option, other: Option): Option {
    const kept = this.#without(kind, one, other);
    return kept === DROPPED ? other : this.#join(kind, kept, this.#without(kind, other, kept));
  }

  /** What is left of an option once the parts that are never chosen over `rival` are dropped. */
  #without(kind: number, option: Option, rival: Option): Option {
    if (isPlan(option) || this.kindOf(option) !== kind) {
      return (kind === HIGHER ? this.#isNeverLower(rival, option) : this.#isNeverLower(option, rival))
        ? DROPPED
        : option;
    }
    const first = this.#without(kind, this.firstOf(option), rival);
    const second = this.#without(kind, this.secondOf(option), rival);
    return first === this.firstOf(option) && second === this.secondOf(option)
      ? option
      : this.#join(kind, first, second);
  }

  #join(kind: number, first: Option, second: Option): Option {
    if (first === DROPPED) return second;
    if (second === DROPPED) return first;
    const at = this.#choicesUsed;
    this.#choices[at] = kind;
    this.#choices[at + 1] = first;
    this.#choices[at + 2] = second;
    this.#choicesUsed += GATE_SIZE;
    return ~at;
  }

  /** Between choices it may say no wrongly, which only keeps a plan that was not needed. */
  #isNeverLower(one: Option, other: Option): boolean {
    if (one === other) return true;
    if (isPlan(one) && isPlan(other)) return this.#keepsLead(one, other);
    if (!isPlan(one) && (isPlan(other) || this.kindOf(one) === LOWER)) {
      const byFirst = this.#isNeverLower(this.firstOf(one), other);
      return byFirst === (this.kindOf(one) === HIGHER) ? byFirst : this.#isNeverLower(this.secondOf(one), other);
    }
    const byFirst = this.#isNeverLower(one, this.firstOf(other));
    return byFirst === (this.kindOf(other) === LOWER) ? byFirst : this.#isNeverLower(one, this.secondOf(other));
  }

  /** Whether a plan is still no lower than another when the three cards that favour it most have been seen. */
  #keepsLead(plan: Option, other: Option): boolean {
    const { cells } = this;
    const others = this.#others;
    const total = (cells[plan + others.length] ?? 0) - (cells[other + others.length] ?? 0) + ROUNDING;
    if (total < 0) return false;
    // Most leads are so wide that they would survive any one card being seen three times.
    let safe = 0;
    while (safe < others.length && 3 * ((cells[plan + safe] ?? 0) - (cells[other + safe] ?? 0)) <= total) safe++;
    if (safe === others.length) return true;
    let first = -1;
    let second = -1;
    let third = -1;
    for (let table = 0; table < others.length; table++) {
      const lead = (cells[plan + table] ?? 0) - (cells[other + table] ?? 0);
      for (let copies = others[table] ?? 0; lead > third && copies > 0; copies--) {
        third = lead > second ? second : lead;
        if (lead > second) second = lead > first ? first : lead;
        if (lead > first) first = lead;
      }
    }
    return total >= first + second + third;
  }

  /** A roll that leads to a choice is the same choice, between two rolls. */
  #roll(kind: number, first: Option, second: Option): Option {
    if (!isPlan(first)) {
      const one = this.#roll(kind, this.firstOf(first), second);
      return this.#choose(this.kindOf(first), one, this.#roll(kind, this.secondOf(first), second));
    }
    if (!isPlan(second)) {
      const one = this.#roll(kind, first, this.firstOf(second));
      return this.#choose(this.kindOf(second), one, this.#roll(kind, first, this.secondOf(second)));
    }
    const plan = this.#newPlan();
    const { cells } = this;
    const chance = chanceOf(kind);
    for (let cell = 0, last = this.#others.length; cell <= last; cell++) {
      const other = cells[second + cell] ?? 0;
      cells[plan + cell] = other + chance * ((cells[first + cell] ?? 0) - other);
    }
    return plan;
  }

  #read(kind: number, line: number): Option {
    const plan = this.#newPlan();
    const { cells } = this;
    const others = this.#others;
    let total = 0;
    for (let table = 0; table < others.length; table++) {
      const value = kind === READ ? (this.#last.cells[line * others.length + table] ?? 0) : this.#wipedOut;
      cells[plan + table] = value;
      total += (others[table] ?? 0) * value;
    }
    cells[plan + others.length] = total;
    return plan;
  }

  #newPlan(): Option {
    const plan = this.#cellsUsed;
    this.#cellsUsed += this.#others.length + 1;
    if (this.#cellsUsed > this.cells.length) {
      const cells = new Float64Array(2 * this.#cellsUsed);
      cells.set(this.cells);
      this.cells = cells;
    }
    return plan;
  }
}
