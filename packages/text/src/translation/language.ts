import { LANGUAGES, type Language } from "../languages/list.ts";
import { loadSections } from "./catalogue.ts";

/** Where the language in use is kept. The site hands in a Vue ref, so that whatever was worded follows a change. */
let inUse: { value: Language } = { value: "en" };

export function keepLanguageIn(holder: { value: Language }): void {
  inUse = holder;
}

export function language(): Language {
  return inUse.value;
}

export function locale(): string {
  return LANGUAGES[language()].locale;
}

export function isLanguage(value: unknown): value is Language {
  return typeof value === "string" && Object.hasOwn(LANGUAGES, value);
}

/** The first of these tags, such as `de-AT`, whose language we have; or else English. */
export function bestLanguage(tags: readonly string[]): Language {
  return tags.map((tag) => tag.split("-")[0]?.toLowerCase()).find(isLanguage) ?? "en";
}

/** Words something for one reader, on a server that serves many. `word` must not await: the language is put back as it returns. */
export async function inLanguage<Result>(wanted: Language, word: () => Result): Promise<Result> {
  await loadSections(wanted);
  const before = inUse;
  inUse = { value: wanted };
  try {
    return word();
  } finally {
    inUse = before;
  }
}
