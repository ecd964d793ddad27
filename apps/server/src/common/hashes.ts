import { createHmac, hash } from "node:crypto";
import type { KeyedWord } from "@hvt/rules";

/** All that is ever stored of a token or a ticket. */
export function hashToken(token: string): string {
  return hash("sha256", token);
}

/** Node's own HMAC is twice as fast as the one that the rules carry for browsers, but only if its key is given as text. */
export const keyedWord: KeyedWord = (secret, message) =>
  createHmac("sha256", secret, { encoding: "hex" }).update(message).digest().readUInt32BE();
