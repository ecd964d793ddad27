import type { EntryStatus, Tournament } from "@hvt/protocol";
import { stringify } from "csv-stringify/sync";

/** The spreadsheet is always in English. */
const ENTRY_STATUS_NAMES: Record<EntryStatus, string> = {
  in: "In",
  waiting: "Waiting",
  left: "Left",
  dropped: "Dropped",
};

/** The headings of the standings as a spreadsheet, in order. */
const STANDINGS_COLUMNS = {
  rank: "Rank",
  name: "Name",
  points: "Points",
  opponentsPoints: "Opponents' points",
  accuracy: "Accuracy %",
  wins: "Wins",
  draws: "Draws",
  losses: "Losses",
  byes: "Byes",
  status: "Status",
};

/** The byte order mark makes Excel read it as UTF-8. A name that would be taken for a formula gets a quote mark before it. */
export function standingsCsv({ standings }: Pick<Tournament, "standings">): string {
  const rows = standings.map((row) => ({
    ...row,
    accuracy: row.accuracy === null ? null : Math.round(row.accuracy * 1000) / 10,
    status: ENTRY_STATUS_NAMES[row.status],
  }));
  return stringify(rows, {
    bom: true,
    header: true,
    columns: STANDINGS_COLUMNS,
    escape_formulas: true,
    // Where a spreadsheet splits on semicolons, an unquoted name could otherwise start a cell of its own.
    quoted_match: /;/,
    record_delimiter: "windows",
  });
}
