import type { Die } from "../die.ts";
import type { Archetype } from "./archetypes.ts";
import type { Faction } from "./factions.ts";

export type OperatorId = string;

export interface Operator {
  readonly name: string;
  /** What the table calls them. */
  readonly callsign: string;
  readonly archetype: Archetype;
  /** Generic operators belong to no faction. */
  readonly faction: Faction | null;
  /** Init cancels Pressure. */
  readonly init: boolean;
  /** Printed for flavour: no roll reads them. */
  readonly skills: Readonly<Record<string, number>>;
  readonly text: string;
}

export type TargetId = string;

export interface Counterattack {
  readonly name: string;
  readonly threshold: number;
}

export interface Target {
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

export interface Challenge {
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

/** A scenario frames the mission and changes no number. */
export interface Scenario {
  readonly name: string;
  readonly place: string;
  readonly goal: string;
  readonly twist: string;
}
