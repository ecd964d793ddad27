import {
  ATTACK_NEEDS,
  CHALLENGE_IDS,
  CHALLENGES,
  isCombatant,
  matchesVulnerability,
  needsText,
  OPERATOR_IDS,
  OPERATORS,
  proficiencyOf,
  TARGET_IDS,
  TARGETS,
  type OperatorId,
  type Proficiency,
} from "@hvt/rules";
import { PROFICIENCY_NAMES } from "../cards/card-text.ts";
import type { AnyCard } from "../cards/zoom.ts";

export interface MatchUp {
  readonly title: string;
  readonly cards: readonly { readonly id: string; readonly name: string }[];
}

const RATED: readonly Proficiency[] = ["good", "ordinary"];

function operators(test: (id: OperatorId) => boolean): MatchUp["cards"] {
  return OPERATOR_IDS.filter(test).map((id) => ({
    id,
    name: OPERATORS[id].faction ? OPERATORS[id].callsign : OPERATORS[id].name,
  }));
}

function groupsOf(card: AnyCard): MatchUp[] {
  switch (card.kind) {
    case "challenge":
      return RATED.map((rating) => ({
        title: `${PROFICIENCY_NAMES[rating]} at it`,
        cards: operators((id) => proficiencyOf(id, card.id) === rating),
      }));
    case "target":
      return [
        {
          title: `Hit its weak spot, on ${needsText(TARGETS[card.id].vulnerability.threshold)}`,
          cards: operators((id) => matchesVulnerability(id, card.id)),
        },
        {
          title: `Hit any target, on ${needsText(ATTACK_NEEDS.combat)}`,
          cards: operators((id) => isCombatant(OPERATORS[id].archetype)),
        },
      ];
    case "operator":
      return [
        ...RATED.map((rating) => ({
          title: `${PROFICIENCY_NAMES[rating]} at`,
          cards: CHALLENGE_IDS.filter((id) => proficiencyOf(card.id, id) === rating).map((id) => ({
            id,
            name: CHALLENGES[id].name,
          })),
        })),
        {
          title: "Is the weak spot of",
          cards: TARGET_IDS.filter((id) => matchesVulnerability(card.id, id)).map((id) => ({
            id,
            name: TARGETS[id].surname,
          })),
        },
      ];
  }
}

export function matchUpsOf(card: AnyCard): MatchUp[] {
  return groupsOf(card).filter(({ cards }) => cards.length > 0);
}
