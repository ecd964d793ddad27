import { CARD_LISTS, PILE_OF, type CardList, type Deck } from "@hvt/rules";
import { meanOf, type Mean } from "./mean.ts";

/** A card is in only some of the deals, so a study of the cards takes this many times the deals of a cell. */
export const STUDY_FACTOR = 3;

/** A dead card is picked less than this part as often as it would be at random. */
const DEAD_BELOW = 1 / 3;
/** The odds that a dominant card is picked are more than this many times what they would be at random. */
const DOMINANT_ABOVE = 4;
/** A verdict must hold by this many standard errors. */
const SURE = 2;
/** In fewer deals than this, one lucky pick among many targets would pass for dominance. */
const FEWEST_FOR_VERDICT = 20;

/** What one card did in one deal. */
export interface Sighting {
  readonly id: string;
  /** Its share of best play's picks, and what that would be at random. Nobody picks a scenario. */
  readonly picked?: number;
  readonly even?: number;
  /** One deal cannot show an operator's. */
  readonly effect?: number;
}

export interface StudiedDeal {
  readonly chance: number;
  readonly sightings: readonly Sighting[];
}

export interface CardFinding {
  readonly list: CardList;
  readonly id: string;
  readonly name: string;
  /** How many of the deals it was in. With fewer than two, it has no figures. */
  readonly deals: number;
  readonly picked: Mean | null;
  /** How often it would be picked at random. */
  readonly even: number | null;
  /** The change that it makes to the operators' chance. */
  readonly effect: Mean | null;
  readonly verdict: "dead" | "dominant" | null;
}

/** By Wilson's interval, which a card that has never been picked in a few deals does not fool. */
function verdictOf(rate: number, even: number, deals: number): CardFinding["verdict"] {
  const pull = SURE ** 2 / deals;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * rate * (1 - rate) + pull ** 2 / 4) / (1 + pull);
  if (even >= 1 || deals < FEWEST_FOR_VERDICT) return null;
  if (centre + reach < even * DEAD_BELOW) return "dead";
  return centre - reach > (DOMINANT_ABOVE * even) / (1 + (DOMINANT_ABOVE - 1) * even) ? "dominant" : null;
}

const meanIfAny = (values: readonly number[]) => (values.length < 2 ? null : meanOf(values));

function gapBetween(some: readonly StudiedDeal[], others: readonly StudiedDeal[]): Mean | null {
  const [one, other] = [some, others].map((deals) => meanIfAny(deals.map(({ chance }) => chance)));
  if (!one || !other) return null;
  return { mean: one.mean - other.mean, standardError: Math.hypot(one.standardError, other.standardError) };
}

/** What these deals show of every card of the deck, in the deck's order. */
export function findingsOf(deck: Deck, studied: readonly StudiedDeal[]): CardFinding[] {
  const sightings = studied.flatMap((deal) => deal.sightings.map((sighting) => ({ sighting, deal })));
  const byCard = Map.groupBy(sightings, ({ sighting }) => sighting.id);
  const findingOf = (list: CardList, id: string): CardFinding => {
    const seen = byCard.get(id) ?? [];
    const dealsWith = new Set(seen.map(({ deal }) => deal));
    const picked = meanIfAny(seen.flatMap(({ sighting }) => sighting.picked ?? []));
    const even = seen[0]?.sighting.even ?? null;
    const effect =
      list === "operators"
        ? gapBetween(
            [...dealsWith],
            studied.filter((deal) => !dealsWith.has(deal)),
          )
        : meanIfAny(seen.flatMap(({ sighting }) => sighting.effect ?? []));
    const verdict = picked && even ? verdictOf(picked.mean, even, seen.length) : null;
    return { list, id, name: deck[PILE_OF[list]].get(id).name, deals: seen.length, picked, even, effect, verdict };
  };
  return CARD_LISTS.flatMap((list) => deck[PILE_OF[list]].ids.map((id) => findingOf(list, id)));
}
