import type { Difference } from "@hvt/rules";
import { listText } from "@hvt/text";
import { t } from "@hvt/text/words/result";
import type { InjectionKey, Ref } from "vue";

/** How a record from a file compares with the match that this server holds. */
export type Comparison =
  | { readonly kind: "no-proof" | "asking" | "unreachable" | "absent" | "same" }
  | { readonly kind: "differs"; readonly id: string; readonly differences: readonly Difference[] };

/** Provided above a table whose record came from a file, and not from the server. */
export const COMPARISON: InjectionKey<Readonly<Ref<Comparison>>> = Symbol("comparison");

function differenceText(difference: Difference): string {
  return difference.part === "steps" ? t("part.steps", { step: difference.step }) : t(`part.${difference.part}`);
}

export function comparisonText(comparison: Comparison): string {
  return comparison.kind === "differs"
    ? t("file.differs", { parts: listText(comparison.differences.map(differenceText)) })
    : t(`file.${comparison.kind}`);
}
