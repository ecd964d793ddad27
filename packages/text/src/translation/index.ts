export { LANGUAGES, type Language } from "../languages/list.ts";
export { loadSections } from "./catalogue.ts";
export * from "./formats.ts";
export * from "./language.ts";
export { plainText, wordsFor, type KeyOf, type Part } from "./section.ts";
