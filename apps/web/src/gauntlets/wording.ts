import type { RunResult } from "@hvt/protocol";
import { GAUNTLET_LENGTH, type Outcome } from "@hvt/rules";
import { dateText } from "@hvt/text";
import { t } from "@hvt/text/words/daily";
import { percent } from "../ui/wording.ts";

const MARKS: Partial<Record<Outcome, string>> = { crit: "🟦", clear: "🟩", wound: "🟧", kia: "🟥" };
const NOT_REACHED = "⬛";

/** A mission's day is the same everywhere, so it is never shifted to the reader's time zone. */
export function dayText(date: string): string {
  return dateText(new Date(date), { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" });
}

export function fateText({ ending, standing, encounters }: RunResult): string {
  if (ending === "target-down") return t("fate.down");
  if (ending === "resign") return t("fate.resigned");
  if (ending === "timeout") return t("fate.timeout");
  if (ending === "out-of-turns") return t("fate.escaped", { hp: standing.hp });
  return standing.time > GAUNTLET_LENGTH
    ? t("fate.fellToTarget", { hp: standing.hp })
    : t("fate.fellAt", { number: encounters.length });
}

export function streakText(days: number): string {
  return t("streak", { days });
}

/** It tells how each challenge went, and names no card, variable or operator. */
export function shareText(date: string, result: RunResult, link: string, streak = 0): string {
  const marks = Array.from({ length: GAUNTLET_LENGTH }, (_, slot) => {
    const outcome = result.encounters[slot]?.outcome;
    return (outcome && MARKS[outcome]) ?? NOT_REACHED;
  });
  const figures = [
    ...(result.accuracy === null ? [] : [t("share.accuracy", { accuracy: percent(result.accuracy) })]),
    ...(streak > 1 ? [t("share.streak", { streak })] : []),
  ];
  const lines = [t("share.title", { date }), `${marks.join("")} ${fateText(result)}`, figures.join(" · "), link];
  return lines.filter(Boolean).join("\n");
}
