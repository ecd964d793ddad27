import { DECK_FORMAT, parseDeck, type DeckFile } from "@hvt/rules";
import { t } from "@hvt/text/words/session";
import { browserStorage } from "../device/storage.ts";

export const OPEN_DECK_KEY = "hvt.workshop";

export const NEW_DECK: DeckFile = {
  deck: DECK_FORMAT,
  get name() {
    return t("myDeck");
  },
};

/** The deck that is open in this browser's workshop, or `null` if there is none. It is always a legal deck. */
export function readOpenDeck(): DeckFile | null {
  const stored = parseDeck(browserStorage.get(OPEN_DECK_KEY));
  return stored.ok ? stored.value : null;
}

export function saveOpenDeck(file: DeckFile): void {
  browserStorage.set(OPEN_DECK_KEY, file);
}
