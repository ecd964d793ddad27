import {
  DECK_LIMITS,
  deckFrom,
  entriesOf,
  FACES,
  freshId,
  idsOf,
  type AnyEntry,
  type CardList,
  type DeckDifference,
  type Entries,
  type WholeDeck,
} from "@hvt/rules";
import { t } from "@hvt/text/words/workshop";

// Each edit gives a new deck. Whether that is a legal one is for the rules to say.

/** A middling card of each kind to start from. */
const blanks = (): { [List in CardList]: Omit<Entries[List][number], "id"> } => ({
  operators: { name: t("blank.operator"), archetype: "commando", faction: "NAF", init: false },
  hvts: {
    name: t("blank.target"),
    role: t("blank.role"),
    vulnerability: { skill: t("blank.skill"), archetypes: ["fighter"], threshold: 2 },
    attacks: [t("blank.guards"), t("blank.sidearm"), t("blank.lastStand")].map((name) => ({ name, threshold: 4 })),
  },
  challenges: {
    name: t("blank.challenge"),
    initiative: false,
    good: ["commando"],
    ordinary: ["fighter", "recon"],
    variables: FACES.map(() => ({ threshold: 4 })),
  },
  scenarios: { name: t("blank.scenario"), place: t("blank.place"), goal: t("blank.goal") },
});

export function cardIn(entries: Entries, list: CardList, id: string): AnyEntry | undefined {
  return entries[list].find((card) => card.id === id);
}

export function standardCard(list: CardList, id: string): AnyEntry | undefined {
  return cardIn(entriesOf(deckFrom(null)), list, id);
}

export function newCard(deck: WholeDeck, list: CardList): AnyEntry {
  const blank = blanks()[list];
  return { ...blank, id: freshId(blank.name, idsOf(deck)) };
}

export function copyOf(deck: WholeDeck, card: AnyEntry): AnyEntry {
  const name = `${card.name.slice(0, DECK_LIMITS.name - " II".length)} II`;
  return { ...card, name, id: freshId(name, idsOf(deck)) };
}

/** Replaces the card of this id, or else adds it. */
export function withCard(deck: WholeDeck, list: CardList, card: AnyEntry): WholeDeck {
  const cards: readonly AnyEntry[] = deck[list];
  const index = cards.findIndex(({ id }) => id === card.id);
  return { ...deck, [list]: index < 0 ? [...cards, card] : cards.with(index, card) };
}

/** A challenge takes with it whatever the scenarios did to it. */
export function withoutCard(deck: WholeDeck, list: CardList, id: string): WholeDeck {
  const rest: WholeDeck = { ...deck, [list]: deck[list].filter((card) => card.id !== id) };
  const scenarios = rest.scenarios.map((scenario) => ({
    ...scenario,
    changes: scenario.changes?.filter(({ challenge }) => challenge !== id),
  }));
  return { ...rest, scenarios };
}

/** The deck with this one difference taken back. */
export function without(deck: WholeDeck, difference: DeckDifference): WholeDeck {
  if (difference.kind === "level")
    return { ...deck, difficulties: { ...deck.difficulties, [difference.difficulty]: difference.before } };
  const printed = standardCard(difference.list, difference.id);
  return printed ? withCard(deck, difference.list, printed) : withoutCard(deck, difference.list, difference.id);
}
