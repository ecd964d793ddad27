import { readDeck, type DeckFile, type Result } from "@hvt/rules";
import { refusalText } from "@hvt/text";
import { MOST_SHEET_BYTES, readSheets, type SheetFile } from "@hvt/text/sheets";
import { t } from "@hvt/text/words/workshop";
import { WordedError } from "../ui/worded-error.ts";

type Imported = Result<DeckFile, { ok: false; faults: string[] }>;

async function bytesOf(file: File): Promise<SheetFile> {
  try {
    // One byte past the limit shows that a file is too large, without reading the rest of it.
    return { name: file.name, bytes: new Uint8Array(await file.slice(0, MOST_SHEET_BYTES + 1).arrayBuffer()) };
  } catch (cause) {
    throw new WordedError(() => t("files.unreadable", { file: file.name }), { cause });
  }
}

/** A deck file replaces the open deck, and each sheet then replaces the cards of its kind. */
export async function importFiles(open: () => DeckFile, chosen: readonly File[]): Promise<Imported> {
  const files = await Promise.all(chosen.map(bytesOf));
  const { decks = [], sheets = [] } = Object.groupBy(files, ({ name }) => (/\.json$/i.test(name) ? "decks" : "sheets"));
  const [deck, another] = decks;
  if (!deck) return readSheets(open(), sheets);
  if (another) return { ok: false, faults: [t("files.twoDecks", { one: deck.name, other: another.name })] };
  const read = readDeck(deck.bytes);
  if (!read.ok) return { ok: false, faults: `${deck.name}: ${refusalText(read)}`.split("\n") };
  return sheets.length > 0 ? readSheets(read.value, sheets) : read;
}
