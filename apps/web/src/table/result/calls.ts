import type { Leg, Position, Step } from "@hvt/rules";
import type { Decision } from "@hvt/solver";
import { chancePoints, describeMove, whyBetter, type Reason } from "@hvt/text";
import { t } from "@hvt/text/words/debrief";
import { stageText } from "../../ui/wording.ts";

export function callStage(before: Position): string {
  const { kind } = before.phase;
  return kind === "target" ? t("call.target") : kind === "arrange" ? t("call.draft") : stageText(before);
}

/** Its stage, after its leg if it was in a series. */
export function callPlace({ leg, before }: { leg: Leg | null; before: Position }): string {
  return leg ? `${t("leg", { leg })} · ${callStage(before)}` : callStage(before);
}

/** A draft is shown as cards, and not named in words. */
export function moveText(before: Position, move: Step): string {
  return move.type === "arrange" ? t("call.lockIn") : describeMove(before, move);
}

type Judged = Pick<Decision, "played" | "best" | "cost">;

/** What was played, and what would have been better. */
export function verdictText(before: Position, { played, best, cost }: Judged): string {
  const [move, gap] = [moveText(before, played), chancePoints(before, cost)];
  if (!best) return cost ? t("verdict.gaveUp", { move, gap }) : t("verdict.nothingLeft", { move });
  if (!cost) return t("verdict.best", { move });
  return best.type === "arrange"
    ? t("verdict.draft", { gap })
    : t("verdict.better", { move, better: describeMove(before, best), gap });
}

export function reasonOf(before: Position, { played, best, cost }: Judged): Reason | null {
  return best && cost ? whyBetter(before, played, best) : null;
}
