import type { Reason, ServerReason, WireRefusal } from "@hvt/protocol";
import type { RuleReason } from "@hvt/rules";
import { RULE_REFUSALS } from "./rule-refusals.ts";
import { SERVER_REFUSALS } from "./server-refusals.ts";
import { word } from "./wording.ts";

function isRuleReason(reason: Reason): reason is RuleReason {
  return reason.kind in RULE_REFUSALS;
}

export function refusalText(reason: Reason): string {
  return isRuleReason(reason) ? word<RuleReason>(RULE_REFUSALS, reason) : word<ServerReason>(SERVER_REFUSALS, reason);
}

export function wireRefusal(reason: Reason): WireRefusal {
  return { error: refusalText(reason), ...reason };
}
