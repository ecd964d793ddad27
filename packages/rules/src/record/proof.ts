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

/** The first four bytes, big-endian, of the message's HMAC-SHA-256 under the secret. */
export type KeyedWord = (secret: string, message: string) => number;

const portableWord: KeyedWord = (secret, message) => {
  const digest = hmac(sha256, hexToBytes(secret), utf8ToBytes(message));
  return new DataView(digest.buffer, digest.byteOffset).getUint32(0);
};

/** Even numbers for one step, from HMAC-SHA-256 of `seeds:step:counter` under the secret. */
export function keyedRandom({ secret, seeds }: DiceKey, step: number, wordOf = portableWord): Random {
  let counter = 0;
  return (bound) => {
    // Words past the last whole multiple of the bound would favour the low numbers, so they are thrown away.
    const limit = WORDS - (WORDS % bound);
    for (;;) {
      const word = wordOf(secret, `${seeds.join(",")}:${step}:${counter++}`);
      if (word < limit) return word % bound;
    }
  };
}

/** The chance step with this index, or `null` if chance is not to move. It is pure, so no retry or restart rolls again. */
export function keyedStep(key: DiceKey, position: Position, index: number, wordOf?: KeyedWord): Step | null {
  return chanceStep(position, keyedRandom(key, index, wordOf));
}
