import {
  asPrinted,
  chanceStep,
  deckFrom,
  drawSize,
  levelOf,
  PRESETS,
  rosterOf,
  SHORTLIST_SIZE,
  startingPosition,
  targetsOnOffer,
  usualRoster,
  type Deck,
  type Options,
  type Position,
  type Random,
  type Step,
} from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import type { BalanceCase } from "../balance.ts";
import { found } from "../lookup.ts";
import { estimateTargets } from "../targets.ts";
import { after, isOpen } from "../value.ts";

/** Any odd number with its bits well mixed would do. */
const MIXER = 0x85ebca6b;

/** What chance dealt at each step of a set-up on the standard deck. */
export interface Deal {
  readonly cards: ReadonlyMap<Step["type"], readonly string[]>;
  /** For whatever else the deal needs of chance. */
  readonly seed: number;
}

function opening(deck: Deck, { difficulty, mode, preset }: BalanceCase, roster?: Options["roster"]): Position {
  const options = { ...PRESETS[preset], roster: roster ?? usualRoster({ deck, difficulty }) };
  return startingPosition({ mode, difficulty, options }, deck);
}

/** The very deals that `measureBalance` makes from this seed, by their number. */
export function standardDeals(which: BalanceCase, seed: number, roster?: Options["roster"]): (index: number) => Deal {
  const random = seededRandom(seed);
  const deals: Deal[] = [];
  const next = (): Deal => {
    const cards = new Map<Step["type"], readonly string[]>();
    for (let position = opening(deckFrom(null), which, roster); !isOpen(position);) {
      const step = chanceStep(position, random) ?? { type: "target", card: found(targetsOnOffer(position)[0]) };
      cards.set(step.type, ("cards" in step ? step.cards : "card" in step ? [step.card] : []) as string[]);
      position = after(position, step);
    }
    return { cards, seed: Math.imul(seed + 1, MIXER) ^ Math.imul(deals.length + 1, MIXER >>> 1) };
  };
  return (index) => {
    while (deals.length <= index) deals.push(next());
    return found(deals[index]);
  };
}

function shuffledInto(pile: readonly string[], cards: readonly string[], random: Random): string[] {
  return cards.reduce((into, card) => into.toSpliced(random(into.length + 1), 0, card), [...pile]);
}

/**
 * The standard pile as it was shuffled, less the cards that `pile` lacks, and with its new ones slipped in at random.
 * That is still a fair shuffle, and its top is the standard deal's wherever it can be.
 */
function reshuffled(top: readonly string[], standard: readonly string[], pile: readonly string[], random: Random) {
  const rest = standard.filter((card) => !top.includes(card));
  const kept = [...top, ...shuffledInto([], rest, random)].filter((card) => pile.includes(card));
  const added = pile.filter((card) => !standard.includes(card));
  return shuffledInto(kept, added, random);
}

function nextStep(position: Position, standard: Position, deal: Deal, random: Random): Step {
  const top = (type: Step["type"], count: number, pileOf: (position: Position) => readonly string[]) =>
    reshuffled(deal.cards.get(type) ?? [], pileOf(standard), pileOf(position), random).slice(0, count);
  const targets = ({ deck }: Position) => deck.targets.ids;
  switch (position.phase.kind) {
    case "scenario":
      return { type: "scenario", card: found(top("scenario", 1, ({ deck }) => deck.scenarios.ids)[0]) };
    case "team": {
      const cards = top("team", levelOf(position).operators, ({ deck, options }) => rosterOf(deck, options));
      return { type: "team", cards };
    }
    case "shortlist":
      return { type: "shortlist", cards: top("shortlist", SHORTLIST_SIZE, targets) };
    case "target": {
      const card = position.mode === "duel" ? estimateTargets(position)[0]?.card : top("target", 1, targets)[0];
      return { type: "target", card: found(card) };
    }
    default:
      return { type: "draw", cards: top("draw", drawSize(position.mode), ({ deck }) => deck.challenges.ids) };
  }
}

interface Dealing {
  readonly roster?: Options["roster"];
  /** The scenario changes no challenge. */
  readonly printed?: boolean;
}

/** This deal on any deck, as far as its draw. In a duel the HVT player takes the target that is estimated to be hardest. */
export function dealOn(deck: Deck, which: BalanceCase, deal: Deal, { roster, printed }: Dealing = {}): Position {
  const standard = opening(deckFrom(null), which, roster);
  const random = seededRandom(deal.seed);
  let position = opening(deck, which, roster);
  while (!isOpen(position)) {
    position = after(position, nextStep(position, standard, deal, random));
    if (printed) position = { ...position, deck: asPrinted(position.deck) };
  }
  return position;
}
