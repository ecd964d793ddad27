import { byFace, FACES } from "../die.ts";
import { isGeneric, type Challenge, type Operator, type Scenario, type Target } from "./cards.ts";
import type { ChallengeEntry, Entries, OperatorEntry, ScenarioEntry, TargetEntry } from "./deck-file.ts";
import type { Deck, Pile } from "./deck.ts";

// Cards as a deck file writes them, and back. Words that an entry leaves out are those of the card that it replaces.

/** The nickname in quotes, or else the last word. */
export function shortName(name: string): string {
  return (/["“]([^"”\s][^"”]*)["”]/.exec(name)?.[1] ?? name.trim().split(/\s+/).at(-1) ?? name).trim();
}

function unique<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

export function operatorFrom(entry: OperatorEntry, old?: Operator): Operator {
  const { name, archetype, faction, generic, init, emblem } = entry;
  return {
    name,
    callsign: entry.callsign ?? (old?.name === name ? old.callsign : shortName(name)),
    archetype,
    faction,
    ...(generic === (faction !== null) && { generic }),
    init,
    skills: entry.skills ?? old?.skills ?? {},
    text: entry.text ?? old?.text ?? "",
    ...(emblem && { emblem }),
  };
}

export function targetFrom(entry: TargetEntry, old?: Target): Target {
  const { name, vulnerability, attacks, emblem } = entry;
  return {
    name,
    surname: entry.surname ?? (old?.name === name ? old.surname : shortName(name)),
    role: entry.role ?? old?.role ?? "",
    vulnerability: { ...vulnerability, archetypes: unique(vulnerability.archetypes) },
    attacks: attacks as Target["attacks"],
    text: entry.text ?? old?.text ?? "",
    ...(emblem && { emblem }),
  };
}

export function challengeFrom(entry: ChallengeEntry, old?: Challenge): Challenge {
  const { name, initiative, good, ordinary, variables, emblem } = entry;
  return {
    name,
    initiative,
    skillFocus: entry.skillFocus ?? old?.skillFocus ?? [],
    good: unique(good),
    ordinary: unique(ordinary).filter((archetype) => !good.includes(archetype)),
    variables: byFace((die) => {
      const variable = variables[die - 1];
      if (!variable) throw new RangeError(`The challenge "${entry.id}" has no variable ${die}.`);
      const { threshold, tag, text } = variable;
      return { name: text ?? old?.variables[die].name ?? `Variable ${die}`, threshold, ...(tag && { tag }) };
    }),
    text: entry.text ?? old?.text ?? "",
    ...(emblem && { emblem }),
  };
}

export function scenarioFrom(entry: ScenarioEntry, old?: Scenario): Scenario {
  const { name, text, changes = [], emblem } = entry;
  return {
    name,
    place: entry.place ?? old?.place ?? "",
    goal: entry.goal ?? old?.goal ?? "",
    twist: entry.twist ?? old?.twist ?? "",
    ...(text && { text }),
    ...(changes.length > 0 && { changes }),
    ...(emblem && { emblem }),
  };
}

function listed<Card>(pile: Pile<Card>): ({ id: string } & Card)[] {
  return pile.ids.map((id) => ({ id, ...pile.get(id) }));
}

/** Every card of a deck, with all its words, as a deck file would state it. */
export function entriesOf(deck: Deck): Entries {
  const { operators, targets, challenges, scenarios } = deck.conditions?.printed ?? deck;
  return {
    operators: listed(operators).map((card) => ({ ...card, generic: isGeneric(card) })),
    hvts: listed(targets),
    challenges: listed(challenges).map((card) => ({
      ...card,
      variables: FACES.map((die) => {
        const { threshold, tag = null, name } = card.variables[die];
        return { threshold, tag, text: name };
      }),
    })),
    scenarios: listed(scenarios),
  };
}
