import { excerpt, LIST_EXCERPT, OBJECT_EXCERPT, type Excerpt, type Wanted } from "@hvt/rules";
import { namesText } from "./translation/formats.ts";
import { t } from "./words/wanted.ts";

/** A range that starts at `floor` is worded by its top alone. */
function spanOf([least, most]: readonly [number, number], floor = 0) {
  return { least, most, span: least === most ? "exact" : least === floor ? "upTo" : "between" };
}

export function wantedText(wanted: Wanted): string {
  if (typeof wanted === "string") return t(`a.${wanted}`);
  if ("oneOf" in wanted)
    return t("oneOf", { count: wanted.oneOf.length, choices: namesText(wanted.oneOf.map(String)) });
  if ("words" in wanted) return t("words", spanOf(wanted.words));
  if ("items" in wanted) return t("items", spanOf(wanted.items));
  if ("skills" in wanted) return t("skills", { most: wanted.skills });
  if ("whole" in wanted) return t("whole", spanOf(wanted.whole));
  if ("seconds" in wanted) return t("seconds", spanOf(wanted.seconds));
  return t("hexDigits", spanOf(wanted.hexDigits, 1));
}

export function givenText(given: Excerpt): string {
  if (given === LIST_EXCERPT) return t("a.list");
  return given === OBJECT_EXCERPT ? t("a.object") : given;
}

/** Someone's input, short and escaped, for use in a sentence. */
export function quote(input: unknown): string {
  return givenText(excerpt(input));
}
