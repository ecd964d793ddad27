import { GAUNTLET_LENGTH, type ChallengeId } from "@hvt/rules";
import { found } from "./lookup.ts";
import type { Squad } from "./squad.ts";

export interface Draft {
  readonly cards: ChallengeId[];
  readonly value: number;
}

/** Fills the gauntlet from its last slot, so that arrangements which end alike share the costly late stages. */
function eachDraft(
  squad: Squad,
  finale: Float64Array,
  hand: readonly ChallengeId[],
  visit: (order: readonly ChallengeId[], value: number) => void,
): void {
  const cards = hand.map((id, index) => ({ id, bit: 1 << index, table: squad.cards.tableOf(id) }));
  const scratch = squad.course.stages.map((_, slot) => squad.blank(slot));
  const order = hand.slice(0, GAUNTLET_LENGTH);

  function fill(slot: number, used: number, next: Float64Array): void {
    for (const { id, bit, table } of cards) {
      if ((used & bit) !== 0) continue;
      order[slot] = id;
      const values = squad.face(slot, table, next, scratch[slot]);
      if (slot === 0) visit(order, found(values[0]));
      else fill(slot - 1, used | bit, values);
    }
  }
  fill(GAUNTLET_LENGTH - 1, 0, finale);
}

/** Every arrangement of this hand, with its `open` value. */
export function allDrafts(squad: Squad, finale: Float64Array, hand: readonly ChallengeId[]): Draft[] {
  const drafts: Draft[] = [];
  eachDraft(squad, finale, hand, (order, value) => drafts.push({ cards: [...order], value }));
  return drafts;
}

export function bestDraft(squad: Squad, finale: Float64Array, hand: readonly ChallengeId[]): Draft {
  let best: Draft = { cards: [], value: Infinity };
  eachDraft(squad, finale, hand, (order, value) => {
    if (value < best.value) best = { cards: [...order], value };
  });
  return best;
}
