import type { Archetype, Deck, Faction, ScenarioId } from "@hvt/rules";
import { ARCHETYPE_NAMES, dossierOf, FACTION_NAMES, unworded } from "@hvt/text";
import { t } from "@hvt/text/words/reference";
import type { AnyCard } from "../cards/zoom.ts";
import { matchesSearch } from "../ui/search.ts";

type Listed = AnyCard | { readonly kind: "scenario"; readonly id: ScenarioId };

export interface Entry {
  readonly card: Listed;
  readonly name: string;
  /** An operator's own, those that a target is weak to, or those that are Good at a challenge. */
  readonly archetypes: readonly Archetype[];
  readonly factions: readonly Faction[];
  readonly words: string;
}

export interface Filter {
  search: string;
  kind: Listed["kind"] | "";
  archetype: Archetype | "";
  faction: Faction | "";
}

/** `allegiance` is searched for the factions' initials, which a translation need not keep. */
function entry(
  card: Listed,
  name: string,
  archetypes: readonly Archetype[],
  allegiance: string,
  ...more: string[]
): Entry {
  const factions = (Object.keys(FACTION_NAMES) as Faction[]).filter((faction) =>
    allegiance.split(/\W/).includes(faction),
  );
  const dossier = card.kind === "operator" || card.kind === "target" ? dossierOf(card.kind, card.id) : undefined;
  const words = [
    name,
    t(`kind.${card.kind}`),
    ...factions,
    ...archetypes.map((each) => ARCHETYPE_NAMES[each].name),
    ...factions.map((each) => FACTION_NAMES[each]),
    dossier?.background,
    ...more,
  ];
  return { card, name, archetypes, factions, words: words.join(" ") };
}

function catalogueOf(deck: Deck): Entry[] {
  return [
    ...deck.operators.ids.map((id) => {
      const { name, archetype, faction, skills, text, init } = deck.operators.get(id);
      return entry(
        { kind: "operator", id },
        name,
        [archetype],
        faction ?? "",
        faction ? "" : t("keyword.generic"),
        text,
        init ? "Init" : "",
        ...Object.keys(skills),
      );
    }),
    ...deck.targets.ids.map((id) => {
      const { name, role, vulnerability, attacks, text } = deck.targets.get(id);
      return entry(
        { kind: "target", id },
        name,
        vulnerability.archetypes,
        unworded(deck).targets.get(id).role,
        role,
        text,
        vulnerability.skill,
        ...attacks.map((each) => each.name),
      );
    }),
    ...deck.challenges.ids.map((id) => {
      const { name, good, variables, text, initiative, skillFocus } = deck.challenges.get(id);
      return entry(
        { kind: "challenge", id },
        name,
        good,
        "",
        text,
        initiative ? t("keyword.pressure") : "",
        ...skillFocus,
        ...Object.values(variables).map((each) => each.name),
      );
    }),
    ...deck.scenarios.ids.map((id) => {
      const { name, place, goal, twist } = deck.scenarios.get(id);
      return entry({ kind: "scenario", id }, name, [], unworded(deck).scenarios.get(id).place, place, goal, twist);
    }),
  ];
}

export function findEntry(deck: Deck, id: string): Entry | undefined {
  return catalogueOf(deck).find(({ card }) => card.id === id.toLowerCase());
}

export function filterEntries(deck: Deck, { search, kind, archetype, faction }: Filter): Entry[] {
  return catalogueOf(deck).filter(
    ({ card, archetypes, factions, words }) =>
      (!kind || card.kind === kind) &&
      (!archetype || archetypes.includes(archetype)) &&
      (!faction || factions.includes(faction)) &&
      matchesSearch(words, search),
  );
}
