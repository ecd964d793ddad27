import type { Die } from "../die.ts";
import type { Archetype } from "./archetypes.ts";
import type { Faction } from "./factions.ts";

interface Drawn {
  /** The emblem that a deck has chosen for the card's art. */
  readonly emblem?: string;
}

export type OperatorId = string;

export interface Operator extends Drawn {
  readonly name: string;
  /** What the table calls them. */
  readonly callsign: string;
  readonly archetype: Archetype;
  readonly faction: Faction | null;
  /** Given only where the faction would mislead: see `isGeneric`. */
  readonly generic?: boolean;
  /** Init cancels Pressure. */
  readonly init: boolean;
  /** Printed for flavour: no roll reads them. */
  readonly skills: Readonly<Record<string, number>>;
  readonly text: string;
}

/** Unless a deck says otherwise, the generic operators are those of no faction. */
export function isGeneric({ generic, faction }: Operator): boolean {
  return generic ?? faction === null;
}

export type TargetId = string;

export interface Counterattack {
  readonly name: string;
  readonly threshold: number;
}

export interface Target extends Drawn {
  readonly name: string;
  /** What the table calls them. */
  readonly surname: string;
  readonly role: string;
  readonly vulnerability: {
    readonly skill: string;
    readonly archetypes: readonly Archetype[];
    readonly threshold: number;
  };
  readonly attacks: readonly [Counterattack, Counterattack, Counterattack];
  readonly text: string;
}

export type ChallengeId = string;

export interface Variable {
  readonly name: string;
  readonly threshold: number;
  /** Matters only under marked criticals. */
  readonly tag?: "crit-fail" | "crit-success";
}

export interface Challenge extends Drawn {
  readonly name: string;
  /** The card acts first: an operator without Init rolls under Pressure. */
  readonly initiative: boolean;
  readonly skillFocus: readonly string[];
  readonly good: readonly Archetype[];
  readonly ordinary: readonly Archetype[];
  readonly variables: Readonly<Record<Die, Variable>>;
  readonly text: string;
}

export type ScenarioId = string;

/** What a scenario does to one challenge, for that mission. */
export interface ChallengeChange {
  readonly challenge: ChallengeId;
  /** Moves all six, within 2 to 6. */
  readonly thresholds?: -1 | 1;
  readonly initiative?: boolean;
  /** This archetype counts as Good. */
  readonly good?: Archetype;
}

/** A scenario frames the mission. In the standard deck it changes no number. */
export interface Scenario extends Drawn {
  readonly name: string;
  readonly place: string;
  readonly goal: string;
  readonly twist: string;
  readonly text?: string;
  readonly changes?: readonly ChallengeChange[];
}
