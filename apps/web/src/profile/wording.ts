import type { ContestOutcome, PlayerRating, Tally } from "@hvt/protocol";
import type { DecisionKind } from "@hvt/rules";
import { dateText, decimalText, wordsFor } from "@hvt/text";
import { t as common } from "@hvt/text/words/common";
import { t } from "@hvt/text/words/rating";
import { percent } from "../ui/wording.ts";

export const kindName = (kind: DecisionKind) => t(`kind.${kind}`);

const OUTCOMES: readonly ContestOutcome[] = ["win", "draw", "loss"];
export const OUTCOME_NAMES = wordsFor(OUTCOMES, (outcome) => t(`outcome.${outcome}`));

/** A provisional rating has a question mark. */
export function ratingText({ rating, provisional }: PlayerRating): string {
  return rating === null ? t("unrated") : `${rating}${provisional ? "?" : ""}`;
}

export function accuracyText(accuracy: number | null): string {
  return accuracy === null ? common("none") : percent(accuracy);
}

export function signed(whole: number): string {
  return whole === 0 ? "±0" : `${whole > 0 ? "+" : "−"}${Math.abs(whole)}`;
}

/** A chance, in points of 100. */
export function costText(cost: number): string {
  return cost < 0.0005
    ? t("costUnder", { points: decimalText(0.1, 1) })
    : t("cost", { points: decimalText(cost * 100, 1) });
}

export function contestsIn({ win, draw, loss }: Tally): number {
  return win + draw + loss;
}

export function tallyText(tally: Tally): string {
  return t("tally", tally);
}

export function dayText(time: number): string {
  return dateText(time, { day: "numeric", month: "short", year: "numeric" });
}
