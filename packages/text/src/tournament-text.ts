import type { Tournament } from "@hvt/protocol";
import { shownName } from "./players.ts";
import type { Preview } from "./previews.ts";
import { sentencesText } from "./translation/formats.ts";
import { t } from "./words/tournamentNews.ts";

function progressOf({ over, assessing, rounds, plannedRounds, standings: [first, second] }: Tournament): string {
  if (!over)
    return rounds.length === 0
      ? t("progress.checkIn")
      : t("progress.round", { round: rounds.length, rounds: plannedRounds });
  const isClear = first && first.points > 0 && second?.rank !== 1 && !(assessing && first.aheadBy === "accuracy");
  return isClear ? t("progress.won", { name: shownName(first.name) }) : t("progress.over");
}

/** It never holds the code. */
export function tournamentPreview(tournament: Tournament): Preview {
  const { name, system, standings } = tournament;
  return {
    title: name,
    description: sentencesText([t(`preview.${system}`, { players: standings.length }), progressOf(tournament)]),
  };
}

export function tableNotice(tournament: string, round: number, opponent: string, minutes: number) {
  return {
    title: t("table.title", { round }),
    body: t("table.body", { opponent, tournament, minutes }),
  };
}
