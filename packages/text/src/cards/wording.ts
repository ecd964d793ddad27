import type { Deck } from "@hvt/rules";
import { messagesOf, needSection } from "../translation/catalogue.ts";
import { language } from "../translation/language.ts";
import type { Say } from "./texts.ts";

const sources = new WeakMap<Deck, Deck>();

/** The deck that a worded one was made from, for whatever compares, solves or stores it. */
export function unworded(deck: Deck): Deck {
  return sources.get(deck) ?? deck;
}

/** Translates a text only while it is still the English of its key. Cards' texts are plain, with no ICU syntax. */
export function translator(section: string, english: Readonly<Record<string, string>>): Say {
  needSection(section);
  return (key, text) => {
    if (english[key] !== text || language() === "en") return text;
    const message = messagesOf(language(), section)?.[key];
    if (message === undefined) throw new RangeError(`No message ${language()}/${section}/${key} is loaded.`);
    return message;
  };
}

/** Words each deck once for each language. In English a deck is its own wording. */
export function deckWording(reword: (deck: Deck) => Deck): (deck: Deck) => Deck {
  const made = new WeakMap<Deck, Partial<Record<string, Deck>>>();
  return (given) => {
    const deck = unworded(given);
    if (language() === "en") return deck;
    const known = made.get(deck) ?? {};
    const inLanguage = (known[language()] ??= reword(deck));
    made.set(deck, known);
    sources.set(inLanguage, deck);
    return inLanguage;
  };
}
