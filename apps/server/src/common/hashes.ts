import { createHmac, hash } from "node:crypto";
import type { KeyedWord } from "@hvt/rules";

/** All that is ever stored of a token or a ticket. */
export function hashToken(token: string): string {
  return hash("sha256", token);
}

/** Node's own HMAC is several times as fast as the one that the rules carry for browsers. */
export const keyedWord: KeyedWord = (secret, message) =>
  createHmac("sha256", Buffer.from(secret, "hex")).update(message).digest().readUInt32BE();
