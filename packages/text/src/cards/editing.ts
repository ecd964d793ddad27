import { DECK_FORMAT, deckFrom, entriesOf, type AnyEntry, type CardList } from "@hvt/rules";
import { rewordDetails, rewordFaces, standardTexts, type Say } from "./texts.ts";
import { faceText } from "./worded-faces.ts";
import { detailText } from "./worded.ts";

/** A soft hyphen cannot be seen in a text field, so it could be neither typed nor removed there. */
const inField =
  (say: Say): Say =>
  (key, text) => {
    const said = say(key, text);
    return said === text ? text : said.replaceAll("\u00ad", "");
  };

/** Undoes `say`. A skill is its own key, so it is looked for among all the standard skills. */
function backwards(say: Say, english: Readonly<Record<string, string>>): Say {
  const skills = Object.keys(english).filter((key) => english[key] === key);
  return (key, text) => {
    if (key === text) return skills.find((skill) => say(skill, skill) === text) ?? text;
    const standard = english[key];
    return standard !== undefined && say(key, standard) === text ? standard : text;
  };
}

const faceInEnglish = backwards(inField(faceText), standardTexts(rewordFaces));
const detailInEnglish = backwards(inField(detailText), standardTexts(rewordDetails));

function reworded(list: CardList, card: AnyEntry, face: Say, detail: Say): AnyEntry {
  const deck = deckFrom({ deck: DECK_FORMAT, name: card.id, [list]: [card] });
  return entriesOf(rewordDetails(rewordFaces(deck, face), detail))[list].find(({ id }) => id === card.id) ?? card;
}

/** A card as an editor's fields show it: each text that is still the standard card's is in the language in use. */
export function cardToEdit(list: CardList, card: AnyEntry): AnyEntry {
  return reworded(list, card, inField(faceText), inField(detailText));
}

/** An edited card as a deck holds it: each text that still reads as the standard card's is in English again. */
export function cardToKeep(list: CardList, card: AnyEntry): AnyEntry {
  return reworded(list, card, faceInEnglish, detailInEnglish);
}
