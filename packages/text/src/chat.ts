import { PHRASE_IDS, type ChatLine } from "@hvt/protocol";
import { shownName } from "./players.ts";
import { wordsFor } from "./translation/section.ts";
import { t } from "./words/phrases.ts";

export const PHRASES = wordsFor(PHRASE_IDS, (phrase) => t(`say.${phrase}`));

/** A line as its reader sees it: a phrase is in their language, and what was typed stays. */
export function shownLine(line: ChatLine): ChatLine {
  return { ...line, name: shownName(line.name), text: line.phrase ? PHRASES[line.phrase] : line.text };
}
