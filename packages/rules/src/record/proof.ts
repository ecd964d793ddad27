import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { chanceStep, type Random } from "../play/chance.ts";
import type { Position } from "../play/position.ts";
import type { Step } from "../play/step.ts";

const WORDS = 2 ** 32;

/** What a match's chance follows from. All of it is lower-case hex. */
export interface DiceKey {
  /** 32 bytes. */
  readonly secret: string;
  /** One for each player, in seat order; empty for a player who sent none. */
  readonly seeds: readonly string[];
}

export function commitmentTo(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)));
}

/** Even numbers for one step, from HMAC-SHA-256 of `seeds:step:counter` under the secret. */
export function keyedRandom({ secret, seeds }: DiceKey, step: number): Random {
  let counter = 0;
  return (bound) => {
    // Words past the last whole multiple of the bound would favour the low numbers, so they are thrown away.
    const limit = WORDS - (WORDS % bound);
    for (;;) {
      const digest = hmac(sha256, hexToBytes(secret), utf8ToBytes(`${seeds.join(",")}:${step}:${counter++}`));
      const word = new DataView(digest.buffer, digest.byteOffset).getUint32(0);
      if (word < limit) return word % bound;
    }
  };
}

/** The chance step with this index, or `null` if chance is not to move. It is pure, so no retry or restart rolls again. */
export function keyedStep(key: DiceKey, position: Position, index: number): Step | null {
  return chanceStep(position, keyedRandom(key, index));
}
