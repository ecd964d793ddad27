import {
  ATTACK_NEEDS,
  isCombatant,
  matchesVulnerability,
  needsText,
  proficiencyOf,
  type Deck,
  type OperatorId,
} from "@hvt/rules";

import { t } from "@hvt/text/words/reference";
import type { AnyCard } from "../cards/zoom.ts";

export interface MatchUp {
  readonly title: string;
  readonly cards: readonly { readonly id: string; readonly name: string }[];
}

const RATED = ["good", "ordinary"] as const;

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
        title: t(`matchUp.operators.${rating}`),
        cards: operators(deck, (id) => proficiencyOf(deck, id, card.id) === rating),
      }));
    case "target":
      return [
        {
          title: t("matchUp.weakSpot", { needs: needsText(deck.targets.get(card.id).vulnerability.threshold) }),
          cards: operators(deck, (id) => matchesVulnerability(deck, id, card.id)),
        },
        {
          title: t("matchUp.combat", { needs: needsText(ATTACK_NEEDS.combat) }),
          cards: operators(deck, (id) => isCombatant(deck.operators.get(id).archetype)),
        },
      ];
    case "operator":
      return [
        ...RATED.map((rating) => ({
          title: t(`matchUp.challenges.${rating}`),
          cards: deck.challenges.ids
            .filter((id) => proficiencyOf(deck, card.id, id) === rating)
            .map((id) => ({
              id,
              name: deck.challenges.get(id).name,
            })),
        })),
        {
          title: t("matchUp.targets"),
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
