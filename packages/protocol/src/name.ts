export const NAME_LENGTH = 24;

const segmenter = /* @__PURE__ */ new Intl.Segmenter();
const collator = /* @__PURE__ */ new Intl.Collator("en", { sensitivity: "accent" });

/** Room for the longest emoji sequences, but not for a letter buried under hundreds of accents. */
const LONGEST_CHARACTER = 16;
const DIRECTION_CONTROLS = /\p{Bidi_Control}/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;

/** One line of plain text, trimmed, and capped without splitting a character. Empty if nothing in it shows. */
export function cleanText(typed: string, length: number): string {
  const line = typed
    .toWellFormed()
    .normalize("NFC")
    .replace(DIRECTION_CONTROLS, "")
    .replace(/[\s\p{Control}]+/gu, " ")
    .trim();
  // Splitting into characters is slow, and a line this short has nothing to cap.
  if (line.length <= Math.min(length, LONGEST_CHARACTER)) return VISIBLE.test(line) ? line : "";
  const characters = Array.from(segmenter.segment(line), ({ segment }) => segment);
  const capped = characters
    .slice(0, length)
    .map((character) => (character.length > LONGEST_CHARACTER ? Array.from(character)[0] : character))
    .join("")
    .trim();
  return VISIBLE.test(capped) ? capped : "";
}

/** The name that a new seat gets: never blank, and never the twin of one at the table. */
export function seatName(typed: string, taken: readonly string[]): string {
  const wanted = cleanText(typed, NAME_LENGTH) || `Player ${taken.length + 1}`;
  const isTaken = (name: string) => taken.some((other) => collator.compare(other, name) === 0);
  let name = wanted;
  for (let count = 2; isTaken(name); count++) {
    const suffix = ` (${count})`;
    name = cleanText(wanted, NAME_LENGTH - suffix.length) + suffix;
  }
  return name;
}
