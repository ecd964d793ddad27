import { deckFrom, type Deck } from "@hvt/rules";
import type { BalanceCase } from "../balance.ts";
import { withoutRounding, valueOf } from "../value.ts";
import type { Pair } from "./comparison.ts";
import { dealOn, standardDeals } from "./deals.ts";

/** Solves a numbered deal on the standard deck and on another. It keeps the standard deck's answers for the next deck. */
export function comparer(which: BalanceCase, seed: number): (deck: Deck, index: number) => Pair {
  const dealAt = standardDeals(which, seed);
  const standard: number[] = [];
  return (deck, index) => {
    const solve = (cards: Deck) => valueOf(dealOn(cards, which, dealAt(index)), "open");
    const before = (standard[index] ??= solve(deckFrom(null)));
    return { before, after: deck.file ? before + withoutRounding(solve(deck) - before) : before };
  };
}
