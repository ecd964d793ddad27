import {
  ATTACK_NEEDS,
  isCombatant,
  matchesVulnerability,
  needsText,
  proficiencyOf,
  type Deck,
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

function operators(deck: Deck, test: (id: OperatorId) => boolean): MatchUp["cards"] {
  return deck.operators.ids.filter(test).map((id) => ({
    id,
    name: deck.operators.get(id).faction ? deck.operators.get(id).callsign : deck.operators.get(id).name,
  }));
}

function groupsOf(deck: Deck, card: AnyCard): MatchUp[] {
  switch (card.kind) {
    case "challenge":
      return RATED.map((rating) => ({
        title: `${PROFICIENCY_NAMES[rating]} at it`,
        cards: operators(deck, (id) => proficiencyOf(deck, id, card.id) === rating),
      }));
    case "target":
      return [
        {
          title: `Hit its weak spot, on ${needsText(deck.targets.get(card.id).vulnerability.threshold)}`,
          cards: operators(deck, (id) => matchesVulnerability(deck, id, card.id)),
        },
        {
          title: `Hit any target, on ${needsText(ATTACK_NEEDS.combat)}`,
          cards: operators(deck, (id) => isCombatant(deck.operators.get(id).archetype)),
        },
      ];
    case "operator":
      return [
        ...RATED.map((rating) => ({
          title: `${PROFICIENCY_NAMES[rating]} at`,
          cards: deck.challenges.ids
            .filter((id) => proficiencyOf(deck, card.id, id) === rating)
            .map((id) => ({
              id,
              name: deck.challenges.get(id).name,
            })),
        })),
        {
          title: "Is the weak spot of",
          cards: deck.targets.ids
            .filter((id) => matchesVulnerability(deck, card.id, id))
            .map((id) => ({
              id,
              name: deck.targets.get(id).surname,
            })),
        },
      ];
  }
}

export function matchUpsOf(deck: Deck, card: AnyCard): MatchUp[] {
  return groupsOf(deck, card).filter(({ cards }) => cards.length > 0);
}
