import { keyedStep, type Step } from "@hvt/rules";
import { diceKey, type Match } from "./match.ts";

/** Makes the step that chance owes a match now, or `null` if it owes none. */
export type Chance = (match: Match) => Step | null;

export const fairChance: Chance = (match) => keyedStep(diceKey(match), match.position, match.record.steps.length);

/** What a change to a match needs from outside it. */
export interface World {
  readonly now: number;
  readonly chance: Chance;
}
