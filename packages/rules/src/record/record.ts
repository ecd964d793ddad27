import type { Deck } from "../deck/deck.ts";
import { STANDARD_DECK } from "../deck/standard-deck.ts";
import type { Step } from "../play/step.ts";
import type { Settings, Side } from "../settings.ts";

export const RECORD_FORMAT = 1;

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
  readonly format: typeof RECORD_FORMAT;
  readonly steps: readonly Step[];
  readonly players?: readonly Player[];
  /** The `team` step was a player's pick, and not a draw. */
  readonly pickedTeam?: boolean;
  /** The match was called off. It ends with the absent side's `timeout`, and counts for nothing. */
  readonly void?: boolean;
  /** Only once the match is over. */
  readonly proof?: Proof;
}

const DECK_BY_FORMAT = { [RECORD_FORMAT]: STANDARD_DECK };

/** The deck that a record is played with. */
export function deckOf({ format }: Pick<MatchRecord, "format">): Deck {
  return DECK_BY_FORMAT[format];
}
