import type { RunResult } from "@hvt/protocol";
import { t } from "@hvt/text/words/gauntlets";
import { percent } from "../ui/wording.ts";

export function runAccuracy({ accuracy, assessed, estimate }: RunResult): string {
  if (!assessed) return t("accuracy.pending");
  if (accuracy === null) return t("accuracy.none");
  return estimate ? t("accuracy.estimate", { accuracy: percent(accuracy) }) : percent(accuracy);
}
