import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { accept, DECK_FORMAT, deckDifferences, deckFrom, wholeDeckOf, type DeckFile } from "@hvt/rules";
import { differencesSummary } from "@hvt/text";
import { MOST_SHEET_BYTES, readSheets, SHEET_KINDS, sheetName, writeSheet } from "@hvt/text/sheets";
import { deckComplaint, requireDeck } from "./deck-files.ts";
import { loadFile, printable } from "./record-files.ts";

export interface ExportFlags {
  readonly out: string;
  readonly force?: boolean;
}

export interface ImportFlags {
  readonly deck?: string;
  readonly name?: string;
  readonly out?: string;
}

async function deckAt(path: string | undefined): Promise<DeckFile> {
  return path === undefined ? { deck: DECK_FORMAT, name: "My deck" } : requireDeck(path);
}

export async function exportSheets(path: string | undefined, { out, force }: ExportFlags): Promise<void> {
  const deck = wholeDeckOf(await deckAt(path));
  const sheets = SHEET_KINDS.map((kind) => ({ kind, to: join(out, `${sheetName(kind)}.csv`) }));
  const inTheWay = sheets.find(({ to }) => existsSync(to));
  if (inTheWay && !force) throw new Error(`${inTheWay.to} exists. Choose another folder with --out, or add --force.`);
  await mkdir(out, { recursive: true });
  for (const { kind, to } of sheets) {
    await writeFile(to, writeSheet(deck, kind));
    console.log(to);
  }
}

export async function importSheets(paths: readonly string[], { deck, name, out }: ImportFlags): Promise<void> {
  const base = await deckAt(deck);
  const files = await Promise.all(
    paths.map(async (path) => {
      const bytes = await loadFile(path, MOST_SHEET_BYTES, accept);
      if (!bytes.ok) throw new Error(deckComplaint(path, bytes));
      return { name: path, bytes: bytes.value };
    }),
  );
  const read = readSheets({ ...base, name: name ?? base.name }, files);
  if (!read.ok) throw new Error(read.faults.map(printable).join("\n"));
  const json = JSON.stringify(read.value, null, 2);
  if (out === undefined) {
    console.log(json);
    return;
  }
  await writeFile(out, `${json}\n`);
  console.log(`${out}: ${differencesSummary(deckDifferences(deckFrom(read.value)))}.`);
}
