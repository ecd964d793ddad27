import type { Deck, OperatorId } from "@hvt/rules";
import { rewordFaces, standardTexts } from "./texts.ts";
import { deckWording, translator } from "./wording.ts";

export const faceText = translator("cardFaces", standardTexts(rewordFaces));

/** Like `worded`, but only the cards' names, roles and skills, which is all that the home page has room for. */
export const wordedFaces = deckWording((deck) => rewordFaces(deck, faceText));

/** What the table calls an operator. Only a generic operator's is translated. */
export function callsign(deck: Deck, id: OperatorId): string {
  return wordedFaces(deck).operators.get(id).callsign;
}
