import type { Difficulty } from "../settings.ts";
import type { Archetype } from "./archetypes.ts";
import type { ChallengeChange, Counterattack, Target, Variable } from "./cards.ts";
import type { Level } from "./deck.ts";
import type { Faction } from "./factions.ts";

export const DECK_FORMAT = 1;

/** A deck file's lists of cards, each with the pile that it fills. */
export const PILE_OF = {
  operators: "operators",
  hvts: "targets",
  challenges: "challenges",
  scenarios: "scenarios",
} as const;
export type CardList = keyof typeof PILE_OF;
export const CARD_LISTS = Object.keys(PILE_OF) as readonly CardList[];

export const DECK_LIMITS = {
  bytes: 256 * 1024,
  cards: { operators: 64, hvts: 64, challenges: 40, scenarios: 64 },
  threshold: [2, 6],
  vulnerability: [2, 4],
  level: { operators: [1, 4], hp: [1, 6], shots: [1, 3] },
  /** Of an operator's skills, and of a challenge's skill focus. */
  skills: 12,
  /** Of one scenario. */
  changes: 40,
  /** These three are lengths. */
  id: 64,
  name: 120,
  text: 2000,
} as const;

interface Entry {
  readonly id: string;
  readonly name: string;
  readonly text?: string;
  readonly emblem?: string;
}

export interface OperatorEntry extends Entry {
  readonly callsign?: string;
  readonly archetype: Archetype;
  readonly faction: Faction | null;
  readonly generic?: boolean;
  readonly skills?: Readonly<Record<string, number>>;
  readonly init: boolean;
}

export interface TargetEntry extends Entry {
  readonly surname?: string;
  readonly role?: string;
  readonly vulnerability: Target["vulnerability"];
  /** Three. */
  readonly attacks: readonly Counterattack[];
}

export interface VariableEntry {
  readonly threshold: number;
  readonly tag?: Variable["tag"] | null;
  readonly text?: string;
}

export interface ChallengeEntry extends Entry {
  readonly initiative: boolean;
  readonly skillFocus?: readonly string[];
  readonly good: readonly Archetype[];
  readonly ordinary: readonly Archetype[];
  /** Six, for the faces 1 to 6. */
  readonly variables: readonly VariableEntry[];
}

export interface ScenarioEntry extends Entry {
  readonly place?: string;
  readonly goal?: string;
  readonly twist?: string;
  readonly changes?: readonly ChallengeChange[];
}

export interface Entries {
  readonly operators: readonly OperatorEntry[];
  readonly hvts: readonly TargetEntry[];
  readonly challenges: readonly ChallengeEntry[];
  readonly scenarios: readonly ScenarioEntry[];
}

export type AnyEntry = Entries[CardList][number];

/** Changes to the standard deck. A known id replaces that card where it stands, and a new one is added at the end. */
export interface DeckFile extends Partial<Entries> {
  readonly deck: typeof DECK_FORMAT;
  readonly name: string;
  readonly text?: string;
  readonly remove?: readonly string[];
  readonly difficulties?: Readonly<Partial<Record<Difficulty, Partial<Level>>>>;
}
