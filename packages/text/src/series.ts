import { GAUNTLET_LENGTH, RUNGS, type Rung, type SeriesResult, type Standing } from "@hvt/rules";
import { wordsFor } from "./translation/section.ts";
import { t } from "./words/series.ts";

export const RUNG_NAMES = wordsFor(RUNGS, (rung) => t(`rung.${rung}`));

/** What is better on this rung. */
export function rungRule(rung: Rung): string {
  return t(`rule.${rung}`);
}

/** The challenge or turn that the ladder's `time` stands for. */
export function stageAt(time: number): { stage: "turn" | "challenge"; number: number } {
  return time > GAUNTLET_LENGTH
    ? { stage: "turn", number: time - GAUNTLET_LENGTH }
    : { stage: "challenge", number: time };
}

function valuesOf({ targetDown, hp, survivors, unwounded, time }: Standing) {
  return { target: targetDown ? "down" : "standing", hp, survivors, unwounded, ...stageAt(time) };
}

/** Where a finished mission stands on one rung. */
export function rungValue(rung: Rung, standing: Standing): string {
  return t(`value.${rung}`, valuesOf(standing));
}

/** A finished mission in a few words. */
export function missionText(standing: Standing): string {
  const ending = standing.targetDown ? "down" : standing.survivors === 0 ? "lost" : "standing";
  return t(`mission.${ending}`, valuesOf(standing));
}

/** Who takes a series, and why. `winner` is a name, or `null` for a draw; `standing` is either leg's. */
export function seriesVerdict(winner: string | null, decidedBy: SeriesResult["decidedBy"], standing: Standing): string {
  if (winner === null || decidedBy === null) return t("drawn");
  return t(`taken.${decidedBy}`, { winner, ...valuesOf(standing) });
}

/** What the dice check says of a record's `carried` steps. */
export function carriedText(carried: number): string {
  return t("carried", { steps: carried });
}
