import { DECK_LIMITS } from "@hvt/rules";
import { listText, namesText } from "../translation/formats.ts";
import { quote } from "../wanted.ts";
import { t } from "../words/sheets.ts";
import type { Cause } from "./cells.ts";
import { columnFor, COLUMNS, isRemark, SHEET_KINDS, sheetName, type Column, type SheetKind } from "./columns.ts";
import { rowsOf, SEPARATORS, textOf } from "./csv.ts";

/** A deck's worth of text in UTF-16, with room to spare for empty rows. */
export const MOST_SHEET_BYTES = 4 * DECK_LIMITS.bytes;
/** How far down, and how far across, the header is looked for. */
const HEADER_WITHIN = 100;
const LETTERS = 26;

export interface SheetFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface SheetFault {
  readonly file: string;
  /** As a spreadsheet numbers it. */
  readonly row?: number;
  /** Its letter and heading, or the heading alone of one that the sheet lacks. */
  readonly column?: string;
  readonly cause: Cause;
}

export interface Table {
  readonly file: string;
  readonly kind: SheetKind;
  readonly headerRow: number;
  readonly columns: readonly (Column & { readonly index: number; readonly label: string })[];
  readonly rows: readonly { readonly row: number; readonly cells: readonly string[] }[];
}

function lettersOf(index: number): string {
  const before = index < LETTERS ? "" : lettersOf(Math.floor(index / LETTERS) - 1);
  return before + String.fromCharCode(65 + (index % LETTERS));
}

/** The first row that heads two columns or more, and the kinds of sheet that it fits best. */
function headerIn(rows: readonly string[][]) {
  for (const [at, row] of rows.slice(0, HEADER_WITHIN).entries()) {
    const headings = row.slice(0, HEADER_WITHIN);
    const known = (kind: SheetKind) => new Set(headings.flatMap((heading) => columnFor(kind, heading) ?? [])).size;
    const fit = Math.max(...SHEET_KINDS.map(known));
    if (fit >= 2) return { at, fit, kinds: SHEET_KINDS.filter((kind) => known(kind) === fit) };
  }
  return { at: 0, fit: 0, kinds: [] };
}

function columnsUnder(headings: readonly string[], table: Omit<Table, "columns">, faults: SheetFault[]) {
  const { file, kind, headerRow, rows } = table;
  const width = Math.max(headings.length, ...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  const columns: Table["columns"][number][] = [];
  for (let index = 0; index < Math.min(width, HEADER_WITHIN); index++) {
    const heading = headings[index] ?? "";
    const known = columnFor(kind, heading);
    const label = heading ? `${lettersOf(index)} (${known?.heading ?? quote(heading)})` : lettersOf(index);
    const blame = (row: number, cause: Cause) => faults.push({ file, row, column: label, cause });
    const stray = rows.find(({ cells }) => cells[index]);
    if (known && columns.some(({ path }) => path === known.path))
      blame(headerRow, (place) => t("column.twice", { place }));
    else if (known) columns.push({ ...known, index, label });
    else if (!heading && stray)
      blame(stray.row, (place) => t("cell.stray", { place, given: quote(stray.cells[index]) }));
    else if (heading && !isRemark(heading)) {
      const listed = namesText(COLUMNS[kind].map((each) => each.heading));
      blame(headerRow, (place) => t("column.unknown", { place, kind: sheetName(kind), known: listed }));
    }
  }
  return columns;
}

/** Finds the table in a CSV file, and which kind it is. It adds to `faults`, and gives `null` if no row can be read. */
export function tableIn({ name: file, bytes }: SheetFile, faults: SheetFault[]): Table | null {
  const refuse = (cause: Cause, row?: number) => {
    faults.push({ file, row, cause });
    return null;
  };
  if (bytes.length > MOST_SHEET_BYTES)
    return refuse((place) => t("file.large", { place, most: MOST_SHEET_BYTES / 1024 }));
  const text = textOf(bytes);
  if (text.trim() === "") return refuse((place) => t("file.empty", { place }));
  if (text.startsWith("PK\u0003") || text.includes("\0")) return refuse((place) => t("file.notCsv", { place }));
  const { rows, badQuote, at, kinds } = SEPARATORS.map((separator) => rowsOf(text, separator))
    .map((parsed) => ({ ...parsed, ...headerIn(parsed.rows) }))
    .reduce((best, each) => (each.fit > best.fit ? each : best));
  if (kinds.length === 0) return refuse((place) => t("file.noHeadings", { place }));
  const [kind, another] =
    kinds.length > 1 ? kinds.filter((each) => file.toLowerCase().includes(sheetName(each))) : kinds;
  if (!kind || another)
    return refuse(
      (place) => t("file.whichKind", { place, kinds: listText(kinds.map(sheetName), { type: "disjunction" }) }),
      at + 1,
    );
  if (badQuote !== undefined) return refuse((place) => t("file.quote", { place }), badQuote + 1);
  const filled = rows.flatMap((cells, index) => (index > at && cells.some(Boolean) ? { row: index + 1, cells } : []));
  const most = kind === "difficulties" ? HEADER_WITHIN : DECK_LIMITS.cards[kind];
  if (filled.length > most)
    return refuse((place) => t("file.tooMany", { place, count: filled.length, kind: sheetName(kind), most }));
  const table = { file, kind, headerRow: at + 1, rows: filled };
  return { ...table, columns: columnsUnder(rows[at] ?? [], table, faults) };
}
