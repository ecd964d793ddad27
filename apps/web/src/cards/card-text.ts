import { needsText, type Archetype, type Deck, type Die, type OperatorId, type TargetId } from "@hvt/rules";
import { ARCHETYPE_NAMES, namesText, listText, wordsFor } from "@hvt/text";
import { t } from "@hvt/text/words/cards";

export const PROFICIENCY_NAMES = wordsFor(["good", "ordinary", "bad"], (rating) => t(`rating.${rating}`));

export const TAG_NAMES = wordsFor(["crit-fail", "crit-success"], (tag) => t(`tag.${tag}`));

/** Why this number cannot be played, or `null` if it is not spent. `spent` is in the order of the challenges. */
export function spentText(spent: readonly Die[], die: Die): string | null {
  return spent.includes(die) ? t("spent", { place: spent.indexOf(die) + 1 }) : null;
}

/** A name without its nickname or alias, to fit a card. */
export function plainName(name: string): string {
  return name.replace(/ ".*"| \(.*\)/, "");
}

const shortNames = (archetypes: readonly Archetype[]) => archetypes.map((each) => ARCHETYPE_NAMES[each].short);

export function archetypeList(archetypes: readonly Archetype[]): string {
  return namesText(shortNames(archetypes));
}

/** "Sniper or Spy". */
export function anyArchetype(archetypes: readonly Archetype[]): string {
  return listText(shortNames(archetypes), { type: "disjunction" });
}

export function archetypeName(deck: Deck, id: OperatorId): string {
  return ARCHETYPE_NAMES[deck.operators.get(id).archetype].name;
}

export function weakness(deck: Deck, id: TargetId): string {
  const { archetypes, threshold } = deck.targets.get(id).vulnerability;
  return `${anyArchetype(archetypes)} ${needsText(threshold)}`;
}
