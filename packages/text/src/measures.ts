import { CARD_LISTS } from "@hvt/rules";
import { decimalText } from "./translation/formats.ts";
import { wordsFor } from "./translation/section.ts";
import { t } from "./words/measures.ts";

export const LIST_NAMES = wordsFor(CARD_LISTS, (list) => t(`list.${list}`));

/** What the two figures of each kind of card mean. */
export const CARD_MEASURES = wordsFor(CARD_LISTS, (list) => t(`meaning.${list}`));

/** A change in a chance, in points, with its sign. */
export function signedPoints(change: number, digits = 1): string {
  return decimalText(100 * change, digits, { signDisplay: "exceptZero" }).replace("-", "−");
}
