import { DECK_LIMITS, readDeck, type DeckFile, type Result } from "@hvt/rules";
import { loadFile, printable, worded, type Fault } from "./record-files.ts";

export function loadDeck(path: string): Promise<Result<DeckFile, Fault>> {
  return loadFile(path, DECK_LIMITS.bytes, readDeck);
}

/** A line for each fault, safe to print. */
export function deckComplaint(path: string, fault: Fault): string {
  return `${path}: ${worded(fault).error}`.split("\n").map(printable).join("\n  ");
}

/** For a command that cannot go on without its deck. */
export async function requireDeck(path: string): Promise<DeckFile> {
  const file = await loadDeck(path);
  if (!file.ok) throw new Error(deckComplaint(path, file));
  return file.value;
}
