import { circuitsFor } from "./circuits.ts";
import { found } from "./lookup.ts";
import { Plans } from "./plans.ts";
import { faceAll, merged, type Sheet } from "./sheets.ts";
import type { Squad } from "./squad.ts";
import { TrioSums } from "./trio-sums.ts";

/** The slots of the third and the fourth challenge, which are also how many cards were seen before them. */
const THIRD = 2;
const FOURTH = 3;

/** `blind` before the fourth card is turned up, with a column for each trio of seen cards. */
function afterEachTrio(squad: Squad, last: Sheet): Sheet {
  const { tables } = squad.cards;
  const { circuits, lineOf, lines } = circuitsFor(squad, FOURTH, tables, last);
  const plans = new Plans(tables, last, squad.stage(FOURTH).wipedOut);
  const sums = new TrioSums(tables, squad.seenSets, plans, lines);
  for (const card of tables) {
    const { gates, outputs } = found(circuits[card.index]);
    sums.addAll(card, plans.run(card, gates), outputs);
  }
  const unseen = squad.deck.challenges.ids.length - FOURTH;
  return merged({ width: squad.seenSets.trios.length, cells: sums.finish(1 / (unseen * (unseen - 1))), lineOf });
}

/** `blind` before the third card is turned up, with a column for each pair of seen cards. `last` has one for each table. */
export function afterEachPair(squad: Squad, last: Sheet): Sheet {
  const { pairs, thirds } = squad.seenSets;
  const left = squad.deck.challenges.ids.length - THIRD;
  const facings = squad.cards.tables.map((card) => {
    const third = found(thirds[card.index]);
    return { card, from: third.trios, to: third.pairs, weights: third.unseen.map((unseen) => unseen / left) };
  });
  return faceAll(squad, THIRD, facings, afterEachTrio(squad, last), pairs.length);
}
