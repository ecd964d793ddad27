import type { Archetype, Deck, Faction, ScenarioId } from "@hvt/rules";
import { ARCHETYPE_NAMES, dossierOf, FACTION_NAMES } from "@hvt/text";
import type { AnyCard } from "../cards/zoom.ts";

export type Listed = AnyCard | { readonly kind: "scenario"; readonly id: ScenarioId };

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

/** Without case, accents or quotation marks, so that "engstrom" finds Engström. */
function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\p{Mark}"“”]/gu, "")
    .toLowerCase();
}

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
    card.kind,
    allegiance,
    ...archetypes.map((each) => ARCHETYPE_NAMES[each].name),
    ...factions.map((each) => FACTION_NAMES[each]),
    dossier?.background,
    ...more,
  ];
  return { card, name, archetypes, factions, words: plain(words.join(" ")) };
}

function catalogueOf(deck: Deck): Entry[] {
  return [
    ...deck.operators.ids.map((id) => {
      const { name, archetype, faction, skills, text, init } = deck.operators.get(id);
      return entry(
        { kind: "operator", id },
        name,
        [archetype],
        faction ?? "generic",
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
        initiative ? "Pressure" : "",
        ...skillFocus,
        ...Object.values(variables).map((each) => each.name),
      );
    }),
    ...deck.scenarios.ids.map((id) => {
      const { name, place, goal, twist } = deck.scenarios.get(id);
      return entry({ kind: "scenario", id }, name, [], place, goal, twist);
    }),
  ];
}

export function findEntry(deck: Deck, id: string): Entry | undefined {
  return catalogueOf(deck).find(({ card }) => card.id === id.toLowerCase());
}

export function filterEntries(deck: Deck, { search, kind, archetype, faction }: Filter): Entry[] {
  const terms = plain(search).split(/\s+/);
  return catalogueOf(deck).filter(
    ({ card, archetypes, factions, words }) =>
      (!kind || card.kind === kind) &&
      (!archetype || archetypes.includes(archetype)) &&
      (!faction || factions.includes(faction)) &&
      terms.every((term) => words.includes(term)),
  );
}
