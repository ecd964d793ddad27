import type { Face, Section } from "./faces.ts";

/** A way to set a card: the size of its type, and how many characters it keeps of its flavour and of each other text. */
export interface Fit {
  readonly points: number;
  readonly flavour: number;
  readonly words: number;
}

const SMALLEST = 6;

/** A card takes the first of these that leaves room for its art. */
export const FITS: readonly Fit[] = [
  ...[8.5, 8, 7.5, 7, 6.5, SMALLEST].map((points) => ({ points, flavour: Infinity, words: Infinity })),
  ...[400, 120, 0].map((flavour) => ({ points: SMALLEST, flavour, words: Infinity })),
  ...[240, 120, 80, 40, 20, 8, 1].map((words) => ({ points: SMALLEST, flavour: 0, words })),
];

function shortened(text: string, most: number): string {
  if (most === 0) return "";
  const characters = Array.from(text);
  return characters.length > most ? `${characters.slice(0, most).join("").trimEnd()}…` : text;
}

/** The face as this fit prints it. Only words are shortened, and a list that must be exact is left out whole. */
export function abridged(face: Face, { flavour, words }: Fit): Face {
  const section = ({ rows, ...rest }: Section): Section => ({
    ...rest,
    rows:
      rest.inBrief && rows.length > 0 && words < Infinity
        ? [{ text: rest.inBrief }]
        : rows.map((row) => ({ ...row, text: row.text && shortened(row.text, words) })),
  });
  return {
    ...face,
    title: shortened(face.title, words),
    subtitle: shortened(face.subtitle, words),
    sections: face.sections.map(section),
    flavour: shortened(face.flavour, flavour),
  };
}
