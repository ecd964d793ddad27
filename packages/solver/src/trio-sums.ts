import type { CardTable } from "./card-tables.ts";
import { HIGHER } from "./circuits.ts";
import { found } from "./lookup.ts";
import { isPlan, type Option, type Plans } from "./plans.ts";
import type { SeenSets } from "./seen-sets.ts";

/**
 * Adds up plans, over every fourth and last card, into a value for each trio of seen cards.
 * Where one plan is best after every trio it is only noted, and `finish` sums all those by a formula.
 */
export class TrioSums {
  readonly #tables: readonly CardTable[];
  readonly #sets: SeenSets;
  readonly #sums: Float64Array;
  /** The noted plans: by line, then by fourth card, then by last card. */
  readonly #noted: Float64Array;
  readonly #byPair: Float64Array;
  readonly #leads: Float64Array;
  readonly #plans: Plans;
  /** Room for a value for each trio, at each depth of a choice. */
  readonly #byTrio: Float64Array[] = [];

  constructor(tables: readonly CardTable[], sets: SeenSets, plans: Plans, lines: number) {
    this.#tables = tables;
    this.#sets = sets;
    this.#sums = new Float64Array(lines * sets.trios.length);
    this.#noted = new Float64Array(lines * tables.length ** 2);
    this.#byPair = new Float64Array(sets.pairs.length);
    this.#leads = new Float64Array(tables.length + 1);
    this.#plans = plans;
  }

  /** Adds to each line, for this fourth card, the option that is `left` of its output gate. */
  addAll(card: CardTable, left: Int32Array, outputs: Int32Array): void {
    for (let line = 0; line < outputs.length; line++) this.#add(line, card, left[outputs[line] ?? 0] ?? 0);
  }

  #add(line: number, card: CardTable, option: Option): void {
    if (isPlan(option)) {
      this.#note(line, card, option);
      return;
    }
    const plans = this.#plans;
    const one = plans.firstOf(option);
    const other = plans.secondOf(option);
    if (!isPlan(one) || !isPlan(other)) {
      this.#addByTrio(line, card, option);
      return;
    }
    const total = this.#tables.length;
    const higher = (plans.cells[one + total] ?? 0) > (plans.cells[other + total] ?? 0) ? one : other;
    const lower = higher === one ? other : one;
    // The plan that is chosen after most trios is noted, and the other corrects it where it is not.
    this.#note(line, card, plans.kindOf(option) === HIGHER ? higher : lower);
    this.#addLead(line, card, lower, higher, plans.kindOf(option) === HIGHER ? 1 : -1);
  }

  #note(line: number, card: CardTable, plan: Option): void {
    const { length } = this.#tables;
    const { cells } = this.#plans;
    const noted = this.#noted;
    for (let table = 0, at = (line * length + card.index) * length; table < length; table++, at++) {
      noted[at] = cells[plan + table] ?? 0;
    }
  }

  /** Adds or takes away the lead of `plan` over `other`, for the trios after which it has one. */
  #addLead(line: number, card: CardTable, plan: Option, other: Option, sign: number): void {
    const { cells } = this.#plans;
    const { firsts, seconds, pairsUnder, unseenAfterTrio } = this.#sets;
    const unseen = found(unseenAfterTrio[card.index]);
    const sums = this.#sums;
    const byPair = this.#byPair;
    const leads = this.#leads;
    const tables = pairsUnder.length;
    for (let table = 0; table <= tables; table++)
      leads[table] = (cells[plan + table] ?? 0) - (cells[other + table] ?? 0);
    let least = Infinity;
    for (let pair = 0; pair < byPair.length; pair++) {
      const seen = (leads[firsts[pair] ?? 0] ?? 0) + (leads[seconds[pair] ?? 0] ?? 0);
      byPair[pair] = seen;
      if (seen < least) least = seen;
    }
    for (let table = 0, trio = 0; table < tables; trio += pairsUnder[table++] ?? 0) {
      const rest = (leads[tables] ?? 0) - (leads[table] ?? 0);
      if (rest <= least) continue;
      const at = line * unseen.length + trio;
      for (let pair = 0, pairs = pairsUnder[table] ?? 0; pair < pairs; pair++) {
        const lead = rest - (byPair[pair] ?? 0);
        if (lead > 0) sums[at + pair] = (sums[at + pair] ?? 0) + sign * (unseen[trio + pair] ?? 0) * lead;
      }
    }
  }

  #addByTrio(line: number, card: CardTable, option: Option): void {
    const values = this.#valuesOf(option, 0);
    const unseen = found(this.#sets.unseenAfterTrio[card.index]);
    const sums = this.#sums;
    for (let trio = 0, at = line * unseen.length; trio < unseen.length; trio++, at++) {
      sums[at] = (sums[at] ?? 0) + (unseen[trio] ?? 0) * (values[trio] ?? 0);
    }
  }

  /** An option's value after each trio. */
  #valuesOf(option: Option, depth: number): Float64Array {
    const plans = this.#plans;
    if (isPlan(option)) return this.#valuesOfPlan(option, depth);
    const values = this.#valuesOf(plans.firstOf(option), depth);
    const others = this.#valuesOf(plans.secondOf(option), depth + 1);
    const sign = plans.kindOf(option) === HIGHER ? 0.5 : -0.5;
    for (let trio = 0; trio < values.length; trio++) {
      const one = values[trio] ?? 0;
      const other = others[trio] ?? 0;
      values[trio] = 0.5 * (one + other) + sign * Math.abs(one - other);
    }
    return values;
  }

  #valuesOfPlan(plan: Option, depth: number): Float64Array {
    const { firsts, seconds, pairsUnder, trios } = this.#sets;
    const { cells } = this.#plans;
    const values = (this.#byTrio[depth] ??= new Float64Array(trios.length));
    const byPair = this.#byPair;
    for (let pair = 0; pair < byPair.length; pair++) {
      byPair[pair] = (cells[plan + (firsts[pair] ?? 0)] ?? 0) + (cells[plan + (seconds[pair] ?? 0)] ?? 0);
    }
    for (let table = 0, trio = 0; table < pairsUnder.length; table++) {
      const rest = (cells[plan + pairsUnder.length] ?? 0) - (cells[plan + table] ?? 0);
      for (let pair = 0, pairs = pairsUnder[table] ?? 0; pair < pairs; pair++)
        values[trio++] = rest - (byPair[pair] ?? 0);
    }
    return values;
  }

  /**
   * The sums, times `scale`. The noted plans are summed over every fourth and last card of the whole deck. What involves
   * a seen card is then taken out, and what involves two of them, and so went out twice, is put back.
   */
  finish(scale: number): Float64Array {
    const { firsts, seconds, pairsUnder } = this.#sets;
    const sums = this.#sums;
    const [noted, byPair] = [this.#noted, this.#byPair];
    const counts = new Float64Array(this.#tables.map(({ count }) => count));
    const tables = counts.length;
    const byCard = new Float64Array(tables);
    const withThird = new Float64Array(tables);
    for (let at = 0, start = 0; at < sums.length; start += tables * tables) {
      const both = (one: number, other: number) =>
        (noted[start + one * tables + other] ?? 0) + (noted[start + other * tables + one] ?? 0);
      let whole = 0;
      for (let card = 0; card < tables; card++) {
        let sum = -both(card, card);
        for (let other = 0; other < tables; other++) sum += (counts[other] ?? 0) * both(card, other);
        byCard[card] = sum;
        whole += ((counts[card] ?? 0) * sum) / 2;
      }
      for (let pair = 0; pair < byPair.length; pair++) {
        const first = firsts[pair] ?? 0;
        const second = seconds[pair] ?? 0;
        byPair[pair] = whole - (byCard[first] ?? 0) - (byCard[second] ?? 0) + both(first, second);
      }
      for (let third = 0; third < tables; third++) {
        for (let card = 0; card <= third; card++) withThird[card] = both(card, third) - (byCard[third] ?? 0) / 2;
        for (let pair = 0, pairs = pairsUnder[third] ?? 0; pair < pairs; pair++, at++) {
          const sum = (byPair[pair] ?? 0) + (withThird[firsts[pair] ?? 0] ?? 0) + (withThird[seconds[pair] ?? 0] ?? 0);
          sums[at] = scale * ((sums[at] ?? 0) + sum);
        }
      }
    }
    return sums;
  }
}
