import type { CodeReason } from "./refusals.ts";

export const CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
export const CODE_LENGTH = 6;

const HALF = `[${CODE_ALPHABET}]{${CODE_LENGTH / 2}}`;
const ANY_HALF = `[A-Z\\d]{${CODE_LENGTH / 2}}`;

/** How a code may stand among other words, the surest first. One with a wrong character is found too, to be named. */
const CODE_FORMS = [
  [`${HALF} ?- ?${HALF}`, ""],
  [`${HALF}-${HALF}`, "i"],
  [`${HALF} ?${HALF}`, ""],
  [`${ANY_HALF}-${ANY_HALF}`, "i"],
  [`${HALF}${HALF}`, "i"],
] as const;

function decodeEscapes(text: string): string {
  const bytesOf = (escapes: string) => Uint8Array.from(escapes.slice(1).split("%"), (byte) => parseInt(byte, 16));
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => new TextDecoder().decode(bytesOf(escapes)));
}

function codeAmongWords(text: string): string | undefined {
  return CODE_FORMS.map(([form, flags]) => new RegExp(`(?<![A-Z\\d])${form}(?![A-Z\\d])`, flags).exec(text)?.[0]).find(
    Boolean,
  );
}

/** A code as it is stored, from what a person typed or pasted: any case, spaces, dashes, a link, or a whole message. */
export function normalizeCode(typed: string): string {
  const text = decodeEscapes(typed)
    .normalize("NFKC")
    .replace(/\p{Format}/gu, "")
    .replace(/\p{Dash}/gu, "-")
    .replace(/\s+/g, " ");
  const linked = /\/j\/([^/?#]+)/i.exec(text)?.[1] ?? text;
  const opening = new RegExp(`^${ANY_HALF}-?${ANY_HALF}(?![A-Z\\d])`, "i").exec(linked)?.[0];
  const found = (linked === text ? undefined : opening) ?? codeAmongWords(linked) ?? linked;
  return found.replace(/[ -]|^\p{Punctuation}+|\p{Punctuation}$/gu, "").toUpperCase();
}

/** Why this could not be any match's code, or `null` if it could. */
export function whyNotCode(code: string): CodeReason | null {
  const stray = Array.from(code).find((character) => !CODE_ALPHABET.includes(character));
  if (code.length !== CODE_LENGTH) return { kind: "code-length", values: { length: CODE_LENGTH } };
  return stray ? { kind: "code-character", values: { character: stray } } : null;
}

export function formatCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}
