import type { Faction } from "@hvt/rules";
import { locale } from "./translation/language.ts";
import { t } from "./words/world.ts";

const TERMS = [
  "belt",
  "documentWars",
  "specters",
  "forging",
  "ghostCountry",
  "drought",
  "harriers",
  "freeZone",
  "pmc",
  "chain",
  "league",
  "phantoms",
  "scsf",
  "upheaval",
  "walkers",
  "freight",
] as const;

export function settingText(): string {
  return t("intro");
}

export function factionNote(faction: Faction): string {
  return t(`faction.${faction}`);
}

/** The setting's own words, in the order of the reader's alphabet. */
export function glossary(): { term: string; meaning: string }[] {
  return TERMS.map((id) => ({ term: t(`term.${id}`), meaning: t(`meaning.${id}`) })).sort((a, b) =>
    a.term.localeCompare(b.term, locale()),
  );
}
