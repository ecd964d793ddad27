import type { Difficulty } from "../settings.ts";
import type { Challenge, Operator, Scenario, ScenarioId, Target } from "./cards.ts";
import type { DeckFile } from "./deck-file.ts";

/** The cards of one kind. */
export interface Pile<Card> {
  /** In the order that chance deals from, and so the order that dice proofs index into. */
  readonly ids: readonly string[];
  has(id: string): boolean;
  /** It throws for an id that the pile does not have. Every id in a position has been checked. */
  get(id: string): Card;
}

/** What a difficulty sets. */
export interface Level {
  readonly operators: number;
  readonly hp: number;
  readonly shots: number;
}

/** Everything that is printed on cards. It never changes, so positions share it and caches may key on it. */
export interface Deck {
  readonly operators: Pile<Operator>;
  readonly targets: Pile<Target>;
  readonly challenges: Pile<Challenge>;
  readonly scenarios: Pile<Scenario>;
  readonly difficulties: Readonly<Record<Difficulty, Level>>;
  /** The file that it was made from. The standard deck has none. */
  readonly file?: DeckFile;
  /** Given once a scenario has changed the challenges. */
  readonly conditions?: { readonly scenario: ScenarioId; readonly printed: Deck };
}

/** A card whose id has come before replaces that card where it stands. */
export function pileOf<Card>(entries: Iterable<readonly [id: string, card: Card]>): Pile<Card> {
  const cards = new Map(entries);
  return Object.freeze({
    ids: Object.freeze([...cards.keys()]),
    has: (id: string) => cards.has(id),
    get(id: string) {
      const card = cards.get(id);
      if (card === undefined) throw new RangeError(`This deck has no card "${id}".`);
      return card;
    },
  });
}
