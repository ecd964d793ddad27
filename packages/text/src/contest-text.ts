import { BETWEEN_LEGS_SECONDS } from "@hvt/protocol";
import { GAUNTLET_LENGTH, RUNGS, SHORTLIST_SIZE } from "@hvt/rules";
import type { Rule } from "./rules-text.ts";
import { RUNG_NAMES } from "./series.ts";
import { t } from "./words/contest.ts";

const VERSUS = ["shortlist", "once", "marked", "wounded", "aimed"] as const;
const ENDINGS = ["draw", "forfeit"] as const;
const ACCURACY = ["cost", "stake", "accuracy", "known", "secondLeg", "givingUp"] as const;

function rule(key: (typeof VERSUS | typeof ENDINGS | typeof ACCURACY)[number]): Rule {
  return { term: t(`term.${key}`), text: t(`text.${key}`, { targets: SHORTLIST_SIZE, challenges: GAUNTLET_LENGTH }) };
}

/** The rules that this site adds to the tabletop game's: Versus, the series and accuracy. */
export function contestText() {
  return {
    versusIntro: t("versus"),
    versusRules: VERSUS.map(rule),
    seriesIntro: t("series", { seconds: BETWEEN_LEGS_SECONDS }),
    ladderIntro: t("ladder"),
    ladder: RUNGS.map((rung): Rule => ({ term: RUNG_NAMES[rung], text: t(`better.${rung}`) })),
    seriesEndings: ENDINGS.map(rule),
    accuracyIntro: t("accuracy"),
    accuracyRules: ACCURACY.map(rule),
    accuracyExample: t("example"),
  };
}
