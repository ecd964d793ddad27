import { needsText, type Archetype, type Deck, type OperatorId, type Proficiency, type TargetId } from "@hvt/rules";
import { ARCHETYPE_NAMES } from "@hvt/text";

export const PROFICIENCY_NAMES: Record<Proficiency, string> = { good: "Good", ordinary: "Ordinary", bad: "Bad" };

export const TAG_NAMES = { "crit-fail": "Crit fail", "crit-success": "Crit heal" };

/** A name without its nickname or alias, to fit a card. */
export function plainName(name: string): string {
  return name.replace(/ ".*"| \(.*\)/, "");
}

export function archetypeList(archetypes: readonly Archetype[], separator = ", "): string {
  return archetypes.map((archetype) => ARCHETYPE_NAMES[archetype].short).join(separator);
}

export function archetypeName(deck: Deck, id: OperatorId): string {
  return ARCHETYPE_NAMES[deck.operators.get(id).archetype].name;
}

export function weakness(deck: Deck, id: TargetId): string {
  const { archetypes, threshold } = deck.targets.get(id).vulnerability;
  return `${archetypeList(archetypes, " or ")} ${needsText(threshold)}`;
}
