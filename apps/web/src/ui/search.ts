/** Accents, soft hyphens, quotation marks and the dot between katakana words. A kana keeps its voicing mark. */
const IGNORED = /(?![\u3099\u309a])[\p{Mark}\p{Format}\p{Quotation_Mark}・]/gu;
const KATAKANA = /[ァ-ヶ]/g;
const KATAKANA_TO_HIRAGANA = "あ".charCodeAt(0) - "ア".charCodeAt(0);

function plain(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replace(IGNORED, "")
    .normalize("NFC")
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA));
}

/** Whether the text holds every word of the search, whatever their case, accents, width or kana. "Ö" is "o" or "oe". */
export function matchesSearch(text: string, search: string): boolean {
  const spellings = [text, text.normalize("NFD").replace(/(?<=[aou])\u0308/gi, "e")].map(plain);
  return plain(search)
    .split(/\s+/)
    .every((word) => spellings.some((spelling) => spelling.includes(word)));
}
