import type { EntryStatus, Tournament } from "@hvt/protocol";
import { csvOf } from "@hvt/text/sheets";

/** The spreadsheet is always in English. */
const ENTRY_STATUS_NAMES: Record<EntryStatus, string> = {
  in: "In",
  waiting: "Waiting",
  left: "Left",
  dropped: "Dropped",
};

const COLUMNS: Record<string, (row: Tournament["standings"][number]) => string | number> = {
  Rank: (row) => row.rank,
  Name: (row) => row.name,
  Points: (row) => row.points,
  "Opponents' points": (row) => row.opponentsPoints,
  "Accuracy %": ({ accuracy }) => (accuracy === null ? "" : Math.round(accuracy * 1000) / 10),
  Wins: (row) => row.wins,
  Draws: (row) => row.draws,
  Losses: (row) => row.losses,
  Byes: (row) => row.byes,
  Status: (row) => ENTRY_STATUS_NAMES[row.status],
};

export function standingsCsv({ standings }: Pick<Tournament, "standings">): string {
  return csvOf([Object.keys(COLUMNS), ...standings.map((row) => Object.values(COLUMNS).map((cellOf) => cellOf(row)))]);
}
