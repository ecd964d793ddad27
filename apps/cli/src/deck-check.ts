import { deckDifferences, deckFrom, deckId, type DeckFile } from "@hvt/rules";
import { differencesSummary, differenceText } from "@hvt/text";
import { deckComplaint, loadDeck } from "./deck-files.ts";
import { printable, worded, type Fault } from "./record-files.ts";

function report(path: string, file: DeckFile): string {
  const deck = deckFrom(file);
  const differences = deckDifferences(deck);
  const lines = differences
    .map((difference) => differenceText(deck, difference))
    .map(({ subject, details }) => `  ${subject}: ${details.join("; ")}`);
  return [`${path}: "${file.name}" is a legal deck, with ${differencesSummary(differences)}.`, ...lines]
    .map(printable)
    .join("\n");
}

function faultJson(fault: Fault): object {
  return { ...worded(fault), ...("kind" in fault && fault.kind === "bad-deck" && fault.values) };
}

/** Says of each file what differs from the standard deck, or all that is wrong. A bad file makes the exit code 1. */
export async function checkDecks(paths: readonly string[], { json = false }): Promise<void> {
  for (const path of paths) {
    const file = await loadDeck(path);
    if (!file.ok) process.exitCode = 1;
    if (json)
      console.log(JSON.stringify(file.ok ? { id: deckId(file.value), name: file.value.name } : faultJson(file)));
    else if (file.ok) console.log(report(path, file.value));
    else console.error(deckComplaint(path, file));
  }
}
