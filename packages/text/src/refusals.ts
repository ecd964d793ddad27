import type { Reason, WireRefusal } from "@hvt/protocol";
import { isRuleReason, ruleRefusalText } from "./rule-refusals.ts";
import { isServerReason, serverRefusalText } from "./server-refusals.ts";

export function isKnownRefusal(refusal: { readonly kind?: string }): refusal is Reason {
  return isRuleReason(refusal) || isServerReason(refusal);
}

export function refusalText(reason: Reason): string {
  return isRuleReason(reason) ? ruleRefusalText(reason) : serverRefusalText(reason);
}

/** For a server, whose language is English. */
export function wireRefusal(reason: Reason): WireRefusal {
  return { error: refusalText(reason), ...reason };
}
