import { hash, randomBytes, randomInt } from "node:crypto";
import { CODE_ALPHABET, CODE_LENGTH } from "@hvt/protocol";
import { pick } from "@hvt/rules";

export function newId(): string {
  return randomBytes(16).toString("hex");
}

export function isId(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}

export function newSecret(): string {
  return randomBytes(32).toString("hex");
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => pick(Array.from(CODE_ALPHABET), randomInt)).join("");
}

export function hashToken(token: string): string {
  return hash("sha256", token);
}
