import { HAND_SIZE, type ChallengeId, type Deck, type Position } from "@hvt/rules";
import { Drafts } from "./drafts.ts";
import type { Belief } from "./forecast.ts";
import { found } from "./lookup.ts";
import { withFreeNumbers, type Squad } from "./squad.ts";

const MOST_HANDS = 48;
const FEWEST_HANDS = 8;
/** Hands times the size of the middle stage: a team with many states gets fewer hands, to keep a move quick. */
const WORK_LIMIT = 60_000;
/** Sightings granted to every card in every slot, since a real opponent may draft anything. */
const BENEFIT_OF_DOUBT = 0.25;

function combinations(from: number, take: number): number {
  return take === 0 ? 1 : (combinations(from - 1, take - 1) * from) / take;
}

/** The hand that lies this far, from 0 to 1, along the list of all hands. */
function handAt(deck: Deck, fraction: number): ChallengeId[] {
  let rank = Math.floor(fraction * combinations(deck.challenges.ids.length, HAND_SIZE));
  const hand: ChallengeId[] = [];
  for (const [index, card] of deck.challenges.ids.entries()) {
    if (hand.length === HAND_SIZE) break;
    const withCard = combinations(deck.challenges.ids.length - index - 1, HAND_SIZE - hand.length - 1);
    if (rank < withCard) hand.push(card);
    else rank -= withCard;
  }
  return hand;
}

/**
 * Where a hostile HVT player puts each card: counted over the best drafts of a fixed, even spread of hands.
 * They are drafted as if a number could be played twice, which is many times quicker.
 */
export function hostileBelief(position: Position, playing: Squad, finale: Float64Array): Belief {
  const squad = withFreeNumbers(position, playing);
  const { stages } = squad.course;
  const affordable = Math.floor(WORK_LIMIT / squad.stage(stages.length >> 1).program.length);
  const hands = Math.min(MOST_HANDS, Math.max(FEWEST_HANDS, affordable));
  const weights = stages.map(() => squad.cards.tables.map(() => BENEFIT_OF_DOUBT));
  for (let hand = 0; hand < hands; hand++) {
    new Drafts(squad, finale, handAt(squad.deck, (hand + 0.5) / hands)).best().cards.forEach((card, slot) => {
      const { index, count } = squad.cards.tableOf(card);
      const row = found(weights[slot]);
      row[index] = found(row[index]) + 1 / count;
    });
  }
  return (slot, card) => found(weights[slot]?.[squad.cards.tableOf(card.first).index]);
}
