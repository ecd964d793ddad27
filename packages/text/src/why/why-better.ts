import type { Position, Step } from "@hvt/rules";
import { t } from "../words/why.ts";
import { whyAction } from "./actions.ts";
import type { Finding, FullReason } from "./reason.ts";
import { whyDraft, whyTarget } from "./set-up.ts";
import { whyVariable } from "./variables.ts";

export type { FullReason, Reason } from "./reason.ts";

function compare(position: Position, played: Step, better: Step): Finding {
  if (played.type === "target" && better.type === "target") return whyTarget(position, played.card, better.card);
  if (played.type === "arrange" && better.type === "arrange") return whyDraft(position, played.cards, better.cards);
  if (played.type === "variable" && better.type === "variable")
    return whyVariable(position, played.number, better.number);
  if ("operator" in played && "operator" in better) return whyAction(position, played, better);
  throw new Error("These two moves do not answer the same decision.");
}

/** Why `better` beats `played`, two legal moves of this position. It rests only on what the mover could see. */
export function whyBetter(position: Position, played: Step, better: Step): FullReason {
  const { sentences, strips } = compare(position, played, better);
  return {
    sentences: sentences.map((each) => (typeof each === "string" ? each : t(`remark.${each.remark}`))),
    facts: sentences.filter((each) => typeof each === "string"),
    strips,
  };
}
