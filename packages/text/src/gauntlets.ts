import { GAUNTLET_LENGTH, type Difficulty } from "@hvt/rules";
import { DIFFICULTY_NAMES } from "./names.ts";
import { shownName } from "./players.ts";
import type { Preview } from "./previews.ts";
import { t } from "./words/previews.ts";

export function dailyPreview(): Preview {
  return { title: t("daily"), description: t("daily.about", { count: GAUNTLET_LENGTH }) };
}

export function gauntletPreview(builder: string, target: string, difficulty: Difficulty): Preview {
  return {
    title: t("gauntlet", { builder: shownName(builder) }),
    description: t("gauntlet.about", { count: GAUNTLET_LENGTH, target, difficulty: DIFFICULTY_NAMES[difficulty] }),
  };
}
