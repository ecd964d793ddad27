import type { DeckFile } from "../deck/deck-file.ts";
import { deckFrom } from "../deck/deck-from.ts";
import type { Deck } from "../deck/deck.ts";
import type { Step } from "../play/step.ts";
import type { Standing } from "../series/ladder.ts";
import type { Settings, Side } from "../settings.ts";

/** Of a match on the standard deck. */
export const RECORD_FORMAT = 1;
/** The same, with the deck's whole file under `deck`. */
export const DECK_RECORD_FORMAT = 2;

export interface Player {
  readonly side: Side;
  readonly name: string;
  /** A bot's strength. */
  readonly bot?: number;
}

export interface Proof {
  readonly commitment: string;
  readonly secret: string;
  readonly seeds: readonly string[];
}

/** A match: its settings and its steps so far. */
export interface MatchRecord extends Settings {
  readonly format: typeof RECORD_FORMAT | typeof DECK_RECORD_FORMAT;
  readonly deck?: DeckFile;
  readonly steps: readonly Step[];
  readonly players?: readonly Player[];
  /** The `team` step was a player's pick, and not a draw. */
  readonly pickedTeam?: boolean;
  /** So many of the first steps were given, and not rolled. They are set-up steps. */
  readonly carried?: number;
  /** The indexes of the steps that the bot made for the HVT player. They are not that player's decisions. */
  readonly delegated?: readonly number[];
  /** In the second leg of a series, how the first went. */
  readonly firstLeg?: Standing;
  /** The match was called off. It ends with the absent side's `timeout`, and counts for nothing. */
  readonly void?: boolean;
  /** Only once the match is over. */
  readonly proof?: Proof;
}

/** The deck that a record is played with, as it is printed. */
export function deckOf({ deck }: Pick<MatchRecord, "deck">): Deck {
  return deckFrom(deck);
}

/** The fields with which a record names its deck. */
export function onDeck(deck: DeckFile | null | undefined): Pick<MatchRecord, "format" | "deck"> {
  return deck ? { format: DECK_RECORD_FORMAT, deck } : { format: RECORD_FORMAT };
}
