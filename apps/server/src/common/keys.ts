import { hash, randomBytes, randomInt } from "node:crypto";
import { CODE_ALPHABET, CODE_LENGTH } from "@hvt/protocol";
import { pick } from "@hvt/rules";

/** Random bytes. A request's own `key` stands in for chance, so that its retry makes the same thing again. */
function bytesFor(purpose: string, key: string | undefined): Buffer {
  return key === undefined ? randomBytes(32) : hash("sha256", `${purpose}:${key}`, "buffer");
}

export function newId(key?: string): string {
  return bytesFor("id", key).toString("hex", 0, 16);
}

export function newToken(purpose: string, key?: string): string {
  return bytesFor(`token for ${purpose}`, key).toString("base64url");
}

export function newSecret(): string {
  return randomBytes(32).toString("hex");
}

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => pick(Array.from(CODE_ALPHABET), randomInt)).join("");
}

export function isId(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}
