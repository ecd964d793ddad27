import { encodingOf } from "@hvt/rules";
import Papa from "papaparse";

/**
 * Text that a spreadsheet would take for a formula, a number, a date or a truth value. It is written with an
 * apostrophe before it, which is taken off again on reading.
 */
const NOT_TEXT = /^'*(\s*[=+\-@＝＋－＠]|[\t\r]|[.$(]?\d[\d\s.,:/%e+)-]*$|(true|false)$)/i;

export const SEPARATORS = [",", ";", "\t", "|"];

/** The byte order mark makes Excel read it as UTF-8. */
export function csvOf(rows: (string | number)[][]): string {
  // Where a spreadsheet splits on semicolons or tabs, unquoted text could otherwise start a cell of its own.
  const quotes = (value: unknown) => /[;\t]/.test(String(value));
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: NOT_TEXT, quotes })}\r\n`;
}

/** Excel's plain "CSV" is not Unicode, but the Western code page. */
export function textOf(bytes: Uint8Array): string {
  const unicode = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const isUnicode = encodingOf(bytes) !== "utf-8" || bytes[0] === 0xef || !unicode.includes("\uFFFD");
  return (isUnicode ? unicode : new TextDecoder("windows-1252").decode(bytes)).normalize().replace(/\r\n?/g, "\n");
}

function cleaned(cell: string): string {
  // Pasted text brings no-break spaces, which would make a card differ in a way that nobody can see.
  const text = cell.replaceAll("\u00A0", " ").trim();
  return text.startsWith("'") && NOT_TEXT.test(text) ? text.slice(1) : text;
}

/** `badQuote` is the index of the first row in which a quotation mark is out of place. */
export function rowsOf(text: string, delimiter: string): { rows: string[][]; badQuote?: number } {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  return { rows: data.map((row) => row.map(cleaned)), badQuote: errors.find(({ type }) => type === "Quotes")?.row };
}
