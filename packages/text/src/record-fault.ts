import { fold, keyedStep, type MatchRecord, type RecordFault } from "@hvt/rules";
import { describeMove } from "./describe-move.ts";
import { ruleRefusalText } from "./rule-refusals.ts";
import { t } from "./words/ruleRefusals.ts";

/** A record's fault, for a player. A forged step is told in the table's words, where `refusalText` quotes the file's ids. */
export function recordFaultText(fault: RecordFault, record: MatchRecord | undefined): string {
  if (fault.kind !== "forged-step" || !record?.proof) return ruleRefusalText(fault);
  const { step } = fault.values;
  const moment = fold(record).moments[step];
  const fair = moment && keyedStep(record.proof, moment.before, step);
  if (!fair) return ruleRefusalText(fault);
  const { before, step: recorded } = moment;
  return t("forged-move", { step, recorded: describeMove(before, recorded), fair: describeMove(before, fair) });
}
