import type { DeckFile } from "@hvt/rules";
import english from "../languages/en/cardDetails.ts";
import { t } from "../words/madeUpNames.ts";
import { rewordDetails } from "./texts.ts";
import { wordedFaces } from "./worded-faces.ts";
import { deckWording, translator } from "./wording.ts";

export const detailText = translator("cardDetails", english);

/**
 * The same deck, with each text that is still the standard deck's in the language in use.
 * It is for showing: whatever compares, solves or stores a deck takes the position's own, or `unworded`.
 */
export const worded = deckWording((deck) => rewordDetails(wordedFaces(deck), detailText));

/** What the standard deck is published as when it is cut down to a pool of operators. */
export const POOL_DECK_NAME = "Operator pool";

/** A deck's name and description. Only those of Field conditions, and a pool's name, are translated. */
export function deckWords({ name, text = "" }: Pick<DeckFile, "name" | "text">): { name: string; text: string } {
  return {
    name: name === POOL_DECK_NAME ? t("poolDeck") : detailText("conditions.name", name),
    text: detailText("conditions.text", text),
  };
}
