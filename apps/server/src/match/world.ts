import { keyedStep, type Random, type Step } from "@hvt/rules";
import { keyedWord } from "../common/hashes.ts";
import { diceKey, type Match } from "./match.ts";

/** Makes the step that chance owes a match now, or `null` if it owes none. */
export type Chance = (match: Match) => Step | null;

export const fairChance: Chance = (match) =>
  keyedStep(diceKey(match), match.position, match.record.steps.length, keyedWord);

/** The time and the chance that a decision needs from outside the match. */
export interface World {
  /** The date, in milliseconds since 1970. */
  readonly now: number;
  /** A count of milliseconds that stands still while no process runs. Every deadline is on it. */
  readonly uptime: number;
  readonly chance: Chance;
  readonly random: Random;
  readonly newId: () => string;
  readonly newSecret: () => string;
}
