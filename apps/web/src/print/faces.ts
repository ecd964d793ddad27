import {
  ATTACK_NEEDS,
  FACES,
  HEAL_NEEDS,
  HEALS_PER_MISSION,
  isCombatant,
  isGeneric,
  isMedic,
  needsText,
  PROFICIENCY_NEEDS,
  PROFILE_ROLL,
  type Archetype,
  type Deck,
  type Die,
} from "@hvt/rules";
import { ARCHETYPE_NAMES, changeEffectText, namesText } from "@hvt/text";
import { t } from "@hvt/text/words/print";
import { anyArchetype, archetypeList, PROFICIENCY_NAMES, TAG_NAMES } from "../cards/card-text.ts";

export type Kind = "operator" | "target" | "challenge" | "scenario" | "rules";

/** One line of a card. `text` may be a deck's own words, of any length, and is the only part that is ever shortened. */
export interface Row {
  readonly dice?: readonly Die[];
  readonly term?: string;
  readonly text?: string;
  readonly tag?: string;
  readonly value?: string;
}

export interface Section {
  readonly heading?: string;
  readonly rows: readonly Row[];
  /** Stands in for the rows on a card that has no room for them all. */
  readonly inBrief?: string;
}

/** All that is printed on the front of a card. */
export interface Face {
  readonly kind: Kind;
  readonly id: string;
  readonly tab: string;
  readonly mark?: { readonly icon: "star" | "zap"; readonly text: string };
  readonly title: string;
  readonly subtitle: string;
  readonly sections: readonly Section[];
  readonly flavour: string;
}

const stated = (rows: readonly Row[]) => rows.filter(({ text }) => text?.trim());

export function operatorFace(deck: Deck, id: string): Face {
  const operator = deck.operators.get(id);
  const { archetype, callsign, name, faction, init, skills, text } = operator;
  const attack = isCombatant(archetype)
    ? [{ term: t("operator.combat"), value: needsText(ATTACK_NEEDS.combat) }]
    : [
        { term: t("operator.fallback"), value: needsText(ATTACK_NEEDS.fallback) },
        { term: t("operator.default"), value: needsText(ATTACK_NEEDS.default) },
      ];
  const heal = { term: t("operator.heal", { tries: HEALS_PER_MISSION }), value: needsText(HEAL_NEEDS) };
  return {
    kind: "operator",
    id,
    tab: isGeneric(operator)
      ? t("operator.generic", { archetype: ARCHETYPE_NAMES[archetype].short })
      : ARCHETYPE_NAMES[archetype].name,
    mark: init ? { icon: "star", text: t("operator.init") } : undefined,
    title: callsign,
    subtitle: `${name} · ${faction ?? t("operator.independent")}`,
    sections: [
      { heading: t("operator.attack"), rows: attack },
      { rows: isMedic(deck, id) ? [heal] : [] },
      {
        heading: t("operator.skills"),
        rows: Object.entries(skills).map(([skill, needs]) => ({ text: skill, value: needsText(needs) })),
      },
    ],
    flavour: text,
  };
}

export function targetFace(deck: Deck, id: string): Face {
  const { name, role, vulnerability, attacks, text } = deck.targets.get(id);
  return {
    kind: "target",
    id,
    tab: t("target"),
    title: name,
    subtitle: role,
    sections: [
      {
        heading: t("target.weakSpot"),
        rows: [
          {
            term: anyArchetype(vulnerability.archetypes),
            text: vulnerability.skill,
            value: needsText(vulnerability.threshold),
          },
        ],
      },
      {
        heading: t("target.counter"),
        rows: attacks.map((attack, profile) => ({
          dice: FACES.filter((die) => PROFILE_ROLL.faces[die] === profile),
          text: attack.name,
          value: needsText(attack.threshold),
        })),
      },
    ],
    flavour: text,
  };
}

function rating(name: string, archetypes: readonly Archetype[], needs: number): Row[] {
  return archetypes.length > 0
    ? [{ term: t("term", { term: name, text: archetypeList(archetypes) }), value: needsText(needs) }]
    : [];
}

export function challengeFace(deck: Deck, id: string): Face {
  const { name, initiative, skillFocus, good, ordinary, variables, text } = deck.challenges.get(id);
  const changers = deck.scenarios.ids
    .map((scenario) => deck.scenarios.get(scenario))
    .filter(({ changes }) => changes?.some(({ challenge }) => challenge === id));
  return {
    kind: "challenge",
    id,
    tab: t("challenge"),
    mark: initiative ? { icon: "zap", text: t("challenge.pressure") } : undefined,
    title: name,
    subtitle: skillFocus.join(" · "),
    sections: [
      {
        rows: [
          ...rating(PROFICIENCY_NAMES.good, good, PROFICIENCY_NEEDS.good),
          ...rating(PROFICIENCY_NAMES.ordinary, ordinary, PROFICIENCY_NEEDS.ordinary),
          {
            term: t("term", { term: PROFICIENCY_NAMES.bad, text: t("challenge.others") }),
            value: needsText(PROFICIENCY_NEEDS.bad),
          },
        ],
      },
      {
        heading: t("challenge.variables"),
        rows: FACES.map((die) => {
          const { name, tag, threshold } = variables[die];
          return { dice: [die], text: name, tag: tag && TAG_NAMES[tag], value: needsText(threshold) };
        }),
      },
      {
        rows: stated([{ term: t("challenge.changedBy"), text: namesText(changers.map((scenario) => scenario.name)) }]),
      },
    ],
    flavour: text,
  };
}

export function scenarioFace(deck: Deck, id: string): Face {
  const { name, place, goal, twist, changes = [], text = "" } = deck.scenarios.get(id);
  return {
    kind: "scenario",
    id,
    tab: t("scenario"),
    title: name,
    subtitle: place,
    sections: [
      {
        rows: stated([
          { term: t("scenario.goal"), text: goal },
          { term: t("scenario.twist"), text: twist },
        ]),
      },
      {
        heading: t("scenario.changes"),
        rows: changes.map((change) => ({
          text: t("term", { term: deck.challenges.get(change.challenge).name, text: changeEffectText(change) }),
        })),
        inBrief: t("scenario.inNote"),
      },
    ],
    flavour: text,
  };
}
