import type { CodeReason } from "@hvt/protocol";
import { word, type Wording } from "./wording.ts";
import { t } from "./words/trouble.ts";

export const CODE_REFUSALS: Wording<CodeReason> = {
  "code-length": (values) => t("code-length", values),
  "code-character": (values) => t("code-character", values),
};

/** Apart from the other refusals, so that the home page does not load them all. */
export function codeRefusalText(reason: CodeReason): string {
  return word<CodeReason>(CODE_REFUSALS, reason);
}
