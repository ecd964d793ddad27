import { BOT_NAMES } from "@hvt/protocol";

/** Cyrillic and Greek letters that are drawn like Latin ones, and those Latin ones. */
const FOREIGN = "АВЕКМНОРСТХУЅІЈаеорсхуѕіјΑΒΕΖΗΙΚΜΝΟΡΤΥΧοι";
const LATIN = "ABEKMHOPCTXYSIJaeopcxysijABEZHIKMNOPTYXoi";

/** The same for any two handles that a reader could mistake for each other, and for a name that imitates one. */
export function likenessOf(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{Script=Cyrillic}\p{Script=Greek}]/gu, (letter) => LATIN[FOREIGN.indexOf(letter)] ?? letter)
    .replace(/[^\p{Letter}\d\s_-]/gu, "")
    .trim()
    .toLowerCase()
    .replace(/[\s-]/g, "_")
    .replace(/[i1]/g, "l")
    .replaceAll("0", "o")
    .replaceAll("rn", "m")
    .replaceAll("vv", "w");
}

export function looksLikeBot(handle: string): boolean {
  const letters = (text: string) => likenessOf(text).replaceAll("_", "");
  return Object.values(BOT_NAMES).some((name) => letters(name) === letters(handle));
}
