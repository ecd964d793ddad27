import type { Excerpt } from "./reasons.ts";

const EXCERPT_LENGTH = 40;
export const LIST_EXCERPT = "[…]";
export const OBJECT_EXCERPT = "{…}";

/** Apart from the shapes, so that a page which only plays or words a match does not load Zod. */
export function excerpt(input: unknown): Excerpt {
  if (Array.isArray(input)) return LIST_EXCERPT;
  if (typeof input === "object" && input !== null) return OBJECT_EXCERPT;
  if (typeof input !== "string") return String(input);
  return JSON.stringify(input.length > EXCERPT_LENGTH ? `${input.slice(0, EXCERPT_LENGTH)}…` : input);
}
