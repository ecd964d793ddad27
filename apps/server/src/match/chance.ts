import { createHmac } from "node:crypto";
import { chanceStep, type Random, type Step } from "@hvt/rules";
import type { Match } from "./match.ts";

/** Makes the step that chance owes a match now, or `null` if it owes none. */
export type Chance = (match: Match) => Step | null;

const WORDS = 2 ** 32;

/** Even numbers for one step, from HMAC-SHA-256 of `step:counter` under the secret. */
export function keyedRandom(secret: string, step: number): Random {
  const key = Buffer.from(secret, "hex");
  let counter = 0;
  return (bound) => {
    // Words past the last whole multiple of the bound would favour the low numbers, so they are thrown away.
    const limit = WORDS - (WORDS % bound);
    for (;;) {
      const word = createHmac("sha256", key).update(`${step}:${counter++}`).digest().readUInt32BE();
      if (word < limit) return word % bound;
    }
  };
}

/** A pure function of the secret and the step's number, so neither a retry nor a restart rolls again. */
export const fairChance: Chance = ({ secret, record, position }) =>
  chanceStep(position, keyedRandom(secret, record.steps.length));
