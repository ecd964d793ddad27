import {
  ARCHETYPES,
  DIFFICULTY_IDS,
  FACTIONS,
  needsText,
  type Archetype,
  type ChallengeChange,
  type WholeDeck,
} from "@hvt/rules";
import english from "../languages/en/cards.ts";
import { ARCHETYPE_NAMES, DIFFICULTY_NAMES } from "../names.ts";
import type { Messages } from "../translation/catalogue.ts";
import { namesText } from "../translation/formats.ts";
import { quote } from "../wanted.ts";
import { t } from "../words/sheets.ts";

/** How one kind of value is written in a cell, and the many ways in which people type it. */
export interface Cell {
  write: (value: never) => string | number;
  /** It throws `Unreadable`. Whether the value is in range is for the rules to say. */
  read: (text: string, deck: WholeDeck) => unknown;
}

/** A sentence about a fault, once its place is known. */
export type Cause = (place: string) => string;

export class Unreadable extends Error {
  override readonly cause: Cause;

  constructor(cause: Cause) {
    super();
    this.cause = cause;
  }
}

function refuse(wanted: string, text: string): never {
  throw new Unreadable((place) => t(text === "" ? "cell.empty" : "cell.wrong", { place, wanted, given: quote(text) }));
}

/** Without letter case, spaces or punctuation. */
export const folded = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Each value comes with its spellings, the first of which is written. `shown` adds the one in the reader's language. */
function oneOf<Value>(
  spellings: readonly (readonly [Value, string, ...string[]])[],
  { wanted, shown }: { wanted?: () => string; shown?: (value: Value) => string[] } = {},
) {
  const listed = () =>
    t("wanted.oneOf", { choices: namesText(spellings.map(([, written]) => written || t("wanted.nothing"))) });
  return {
    write: (value: Value) => spellings.find(([each]) => each === value)?.[1] ?? "",
    read: (text: string): Value => {
      const spells = (word: string) => (folded(word) === "" ? word === text : folded(word) === folded(text));
      const match = spellings.find(([value, ...words]) => [...words, ...(shown?.(value) ?? [])].some(spells));
      return match ? match[0] : refuse((wanted ?? listed)(), text);
    },
  };
}

const NOTHING = ["", "-", "–", "—", "none", "null", "n/a"] as const;
const isNothing = (text: string) => (NOTHING as readonly string[]).includes(text.toLowerCase());
const itemsOf = (text: string, separator: RegExp) =>
  isNothing(text) ? [] : text.split(separator).flatMap((item) => item.trim() || []);

export const words: Cell = { write: (text?: string) => text ?? "", read: (text) => text };
/** An empty cell leaves the field out. */
export const optionalWords: Cell = { ...words, read: (text) => text || undefined };
export const emblem: Cell = { ...words, read: (text) => text.toLowerCase().replace(/\s+/g, "-") || undefined };

export const number = {
  write: (value: number) => value,
  // A spreadsheet may show 4 as 4.00 or 4,0. Three noughts could be a thousand.
  read: (text: string) =>
    Number(/^\+?(\d+)(?:[.,]00?)?\s*\+?$/.exec(text.normalize("NFKC"))?.[1] ?? refuse(t("wanted.number"), text)),
};

// A spreadsheet saves TRUE and FALSE in its own language.
export const flag = oneOf(
  [
    [true, "yes", "y", "true", "t", "1", "x", "✓", "✔", "wahr", "ja", "vrai", "oui", "verdadero", "sí", "vero", "waar"],
    [false, "no", "n", "false", "f", "0", "", "-", "falsch", "nein", "faux", "non", "falso", "onwaar"],
  ],
  { wanted: () => t("wanted.flag") },
);

// A sheet is written in English whatever the site's language, so that it opens anywhere.
const IN_ENGLISH: Messages = english;

export const archetype = oneOf<Archetype>(
  ARCHETYPES.map((id) => {
    const name = IN_ENGLISH[`inFull.${id}`] ?? english[`archetype.${id}`];
    return [id, name, id, ...name.split("/")];
  }),
  { shown: (id) => Object.values(ARCHETYPE_NAMES[id]) },
);

export const archetypes: Cell = {
  write: (list: readonly Archetype[]) => list.map(archetype.write).join(", "),
  read: (text) => [...new Set(itemsOf(text, /[,;|/&\n、]| or | and /i).map(archetype.read))],
};

export const faction = oneOf([
  ...FACTIONS.map((id) => [id, id, english[`faction.${id}`]] as const),
  [null, ...NOTHING, "Independent"],
]);

export const tag = oneOf([
  ["crit-fail", "Crit fail", "critical failure"],
  ["crit-success", "Crit heal", "crit-success", "critical success"],
  [null, ...NOTHING],
]);

export const difficulty = oneOf(
  DIFFICULTY_IDS.map((id) => [id, english[`difficulty.${id}`]]),
  { shown: (id) => [DIFFICULTY_NAMES[id]] },
);

/** Commas part the names only where no semicolon does. */
export const names = {
  write: (list: readonly string[] = []) => list.join("; ") + (list.length === 1 && list[0]?.includes(",") ? ";" : ""),
  read: (text: string) => itemsOf(text, /[;\n]/.test(text) ? /[;\n]/ : /,/),
};

export const skills = {
  write: (table: Record<string, number> = {}) =>
    Object.entries(table)
      .map(([skill, needs]) => `${skill} ${needsText(needs)}`)
      .join("; "),
  read(text: string) {
    const pairs = itemsOf(text, /\n|(?<=[\s:=]\d\+?)\s?[;,|]/).map((item) => {
      const [, skill, needs] = /^(.*[^\s:=])[\s:=]{1,3}(\d+)\+?$/.exec(item) ?? [];
      return skill ? ([skill, Number(needs)] as const) : refuse(t("wanted.skills"), item);
    });
    const twice = pairs.find(([skill], index) => pairs.findIndex(([other]) => other === skill) < index);
    if (twice) throw new Unreadable((place) => t("cell.twice", { place, given: quote(twice[0]) }));
    return Object.fromEntries(pairs);
  },
};

function effectOf(text: string): Omit<ChallengeChange, "challenge"> {
  const [, field = "", value = ""] =
    /^(thresholds?|initiative|good)[\s=]*(.+)$/i.exec(text) ?? refuse(t("wanted.change"), text);
  if (/^good/i.test(field)) return { good: archetype.read(value) };
  if (/^initiative/i.test(field)) return { initiative: flag.read(value) };
  return /^[+\-−–]?1$/.test(value)
    ? { thresholds: /^\+?1$/.test(value) ? 1 : -1 }
    : refuse(t("wanted.thresholds"), text);
}

function changeOf(text: string, { challenges }: WholeDeck): ChallengeChange {
  const colon = text.lastIndexOf(":");
  if (colon < 0) refuse(t("wanted.change"), text);
  const given = text.slice(0, colon).trim();
  const exact = challenges.filter(({ id }) => id === given);
  const meant =
    exact.length > 0 ? exact : challenges.filter(({ id, name }) => [id, name].map(folded).includes(folded(given)));
  if (meant.length > 1) throw new Unreadable((place) => t("cell.whichChallenge", { place, given: quote(given) }));
  const effects = itemsOf(text.slice(colon + 1).trim(), /,/).map(effectOf);
  const change = effects.reduce<ChallengeChange>((all, one) => ({ ...all, ...one }), {
    challenge: meant[0]?.id ?? given,
  });
  if (Object.keys(change).length <= effects.length)
    throw new Unreadable((place) => t("cell.setsTwice", { place, given: quote(text) }));
  return change;
}

export const changes = {
  write: (list: readonly ChallengeChange[] = []) =>
    list
      .map(({ challenge, thresholds, initiative, good }) => {
        const effects = [
          thresholds && `thresholds ${thresholds > 0 ? "+1" : "-1"}`,
          initiative !== undefined && `initiative ${flag.write(initiative)}`,
          good && `good ${archetype.write(good)}`,
        ];
        return `${challenge}: ${effects.filter(Boolean).join(", ")}`;
      })
      .join("; "),
  read: (text: string, deck: WholeDeck) =>
    isNothing(text) ? undefined : itemsOf(text, /[;\n]/).map((item) => changeOf(item, deck)),
};
