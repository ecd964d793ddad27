import type { PlayerRating } from "@hvt/protocol";
import type { MatchRecord } from "@hvt/rules";
import { DIFFICULTY_NAMES } from "./names.ts";
import { sideNames } from "./side-names.ts";
import { t } from "./words/previews.ts";

/** What a chat app unfolds a link with. */
export interface Preview {
  readonly title: string;
  readonly description: string;
}

const game = "Operator Tactics: HVT";

export function noScriptText(): string {
  return t("noScript");
}

export function homePreview(): Preview {
  return { title: game, description: t("pitch") };
}

/** Every invite has this one, so it has to be true of each kind. */
export function invitePreview(): Preview {
  return { title: t("invite"), description: t("invite.about") };
}

export function profilePreview(handle: string, { rating, provisional }: PlayerRating, ratedSeries: number): Preview {
  if (rating === null) return { title: t("profile", { handle, game }), description: t("pitch") };
  return {
    title: t(provisional ? "profile.provisional" : "profile.rated", { handle, rating }),
    description: t("profile.about", { count: ratedSeries, game }),
  };
}

export function seriesPreview(record: MatchRecord, isOver: boolean): Preview {
  return {
    title: t("series", { ...sideNames(record), state: isOver ? "over" : "live" }),
    description: t("series.about", { game, difficulty: DIFFICULTY_NAMES[record.difficulty] }),
  };
}

export function matchPreview(record: MatchRecord, isOver: boolean): Preview {
  const values = { ...sideNames(record), state: isOver ? "over" : "live" };
  return {
    title: record.mode === "duel" ? t("duel", values) : t("mission", values),
    description: t("match.about", { game, difficulty: DIFFICULTY_NAMES[record.difficulty] }),
  };
}
