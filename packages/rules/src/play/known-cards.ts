import type { Deck } from "../deck/deck.ts";
import { excerpt } from "../excerpt.ts";
import type { CardKind, RuleReason } from "../reasons.ts";
import type { Step } from "./step.ts";

const PILES = { operator: "operators", target: "targets", challenge: "challenges", scenario: "scenarios" } as const;

/** Names the first of these ids that the deck does not have. A hidden card passes. */
export function whyNotInDeck(deck: Deck, card: CardKind, ids: readonly (string | null)[]): RuleReason | null {
  const unknown = ids.find((id) => id !== null && !deck[PILES[card]].has(id));
  return unknown === undefined ? null : { kind: "unknown-card", values: { card, given: excerpt(unknown) } };
}

export function whyNotCardsOf(deck: Deck, step: Step): RuleReason | null {
  switch (step.type) {
    case "scenario":
    case "target":
      return whyNotInDeck(deck, step.type, [step.card]);
    case "team":
      return whyNotInDeck(deck, "operator", step.cards);
    case "shortlist":
      return whyNotInDeck(deck, "target", step.cards);
    case "draw":
    case "arrange":
      return whyNotInDeck(deck, "challenge", step.cards);
    case "heal":
      return whyNotInDeck(deck, "operator", [step.medic, step.operator]);
    case "deploy":
    case "attack":
    case "recover":
    case "aim":
      return whyNotInDeck(deck, "operator", [step.operator]);
    case "variable":
    case "roll":
    case "forfeit":
      return null;
  }
}
