import type { Difference } from "@hvt/rules";
import type { InjectionKey, Ref } from "vue";

/** How a record from a file compares with the match that this server holds. */
export type Comparison =
  | { readonly kind: "no-proof" | "asking" | "unreachable" | "absent" | "same" }
  | { readonly kind: "differs"; readonly id: string; readonly differences: readonly Difference[] };

/** Provided above a table whose record came from a file, and not from the server. */
export const COMPARISON: InjectionKey<Readonly<Ref<Comparison>>> = Symbol("comparison");

const UNCHECKED = "its players, moves and result";

const SENTENCES = {
  "no-proof": "This file has no dice proof, so nothing in it can be checked.",
  asking: "Looking for this file’s match on the server…",
  unreachable: `The server cannot be reached, so the file is not compared yet: ${UNCHECKED} are not checked. Trying again…`,
  absent: `This file’s match is not on this server, or is private, so ${UNCHECKED} are not checked.`,
  same: `This file is the same as this server’s record of the match, with ${UNCHECKED}.`,
};

function differenceText(difference: Difference): string {
  return difference.part === "steps" ? `the moves or dice from step ${difference.step} on` : `the ${difference.part}`;
}

export function comparisonText(comparison: Comparison): string {
  if (comparison.kind !== "differs") return SENTENCES[comparison.kind];
  const parts = new Intl.ListFormat("en-GB").format(comparison.differences.map(differenceText));
  return `This file differs from this server’s record of the match in ${parts}.`;
}
