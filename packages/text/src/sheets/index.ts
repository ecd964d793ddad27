export { SHEET_KINDS, sheetName, type SheetKind } from "./columns.ts";
export { csvOf } from "./csv.ts";
export { readSheets } from "./read.ts";
export { MOST_SHEET_BYTES, type SheetFile } from "./table.ts";
export { writeSheet } from "./write.ts";
