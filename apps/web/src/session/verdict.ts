import type { SeriesPlace } from "@hvt/protocol";
import { isCalledOff, winnerOf } from "@hvt/rules";
import { sideNames } from "@hvt/text";
import { t } from "@hvt/text/words/session";
import { isolate } from "../ui/wording.ts";
import { contestWinner, leadsToSecondLeg } from "./legs.ts";
import type { FoldedMatch } from "./record.ts";

/** How a match, or the series that it ends, came out, in a few words. It is empty while the match runs. */
export function verdictOf(match: FoldedMatch, series?: SeriesPlace | null): string {
  const { record, position } = match;
  const side = winnerOf(position);
  if (!side) return "";
  if (isCalledOff(record)) return t("calledOff");
  if (record.mode !== "duel") return t(side === "operators" ? "targetDown" : "missionFailed");
  if (leadsToSecondLeg({ series, record })) return t("firstLegOver");
  const winner = contestWinner(match, series);
  return winner ? t(series ? "takesSeries" : "wins", { name: isolate(sideNames(record)[winner]) }) : t("seriesDrawn");
}
