/** Each key is a folder beside this file. `name` is the language's own, and `locale` sets numbers, dates and plurals. */
export const LANGUAGES = {
  en: { name: "English", locale: "en-GB" },
  es: { name: "Español", locale: "es" },
  de: { name: "Deutsch", locale: "de" },
  ja: { name: "日本語", locale: "ja" },
} as const;

export type Language = keyof typeof LANGUAGES;
