import type { ServerReason } from "./refusals.ts";

export const CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
export const CODE_LENGTH = 6;

/** A code as it is stored, from what a person typed or pasted: any case, spaces, dashes, or the whole link. */
export function normalizeCode(typed: string): string {
  const fromLink = /\/j\/([^/?#]+)/i.exec(typed)?.[1] ?? typed;
  return fromLink
    .normalize("NFKC")
    .replace(/[\s\p{Dash}\p{Format}]/gu, "")
    .toUpperCase();
}

/** Why this could not be any match's code, or `null` if it could. */
export function whyNotCode(code: string): ServerReason | null {
  const stray = Array.from(code).find((character) => !CODE_ALPHABET.includes(character));
  if (code.length !== CODE_LENGTH) return { kind: "code-length", values: { length: CODE_LENGTH } };
  return stray ? { kind: "code-character", values: { character: stray } } : null;
}

export function formatCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}
