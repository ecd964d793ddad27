import { byFace, isGeneric, pileOf, STANDARD_DECK, type Deck, type NamedCard, type Pile } from "@hvt/rules";

/** Gives the text to print in place of this one. The key says where on which card it stands. */
export type Say = (key: string, text: string) => string;

/** Makes a copy of a deck, with some of its texts passed through `say`. */
export type Rewording = (deck: Deck, say: Say) => Deck;

function mapPile<Card>(pile: Pile<Card>, change: (card: Card, id: string) => Card): Pile<Card> {
  return pileOf(pile.ids.map((id) => [id, change(pile.get(id), id)]));
}

/** The English is part of the deck format, so it is read from the standard deck. */
export function standardTexts(reword: Rewording): Record<string, string> {
  const texts: Record<string, string> = {};
  reword(STANDARD_DECK, (key, text) => (texts[key] = text));
  return texts;
}

/** For a card that is named without its deck, as in a refusal. It is translated only while it has its standard name. */
export function rewordName({ id, name }: NamedCard, word: (deck: Deck) => Deck): string {
  const nameIn = ({ operators, challenges }: Deck) =>
    operators.has(id) ? operators.get(id).callsign : challenges.has(id) ? challenges.get(id).name : name;
  return nameIn(STANDARD_DECK) === name ? nameIn(word(STANDARD_DECK)) : name;
}

function hasNoName(id: string): boolean {
  return STANDARD_DECK.operators.has(id) && isGeneric(STANDARD_DECK.operators.get(id));
}

/** What the front of a card shows, and every card's name. People's names are left alone. A skill is its own key. */
export const rewordFaces: Rewording = (deck, say) => {
  const skill = (name: string) => say(name, name);
  return {
    ...deck,
    operators: mapPile(deck.operators, (card, id) => ({
      ...card,
      ...(hasNoName(id) && { name: say(id, card.name), callsign: say(`${id}.callsign`, card.callsign) }),
      skills: Object.fromEntries(Object.entries(card.skills).map(([name, needs]) => [skill(name), needs])),
    })),
    targets: mapPile(deck.targets, (card, id) => ({
      ...card,
      role: say(`${id}.role`, card.role),
      vulnerability: { ...card.vulnerability, skill: skill(card.vulnerability.skill) },
    })),
    challenges: mapPile(deck.challenges, (card, id) => ({
      ...card,
      name: say(id, card.name),
      skillFocus: card.skillFocus.map(skill),
    })),
    scenarios: mapPile(deck.scenarios, (card, id) => ({ ...card, name: say(id, card.name) })),
  };
};

/** The rest: flavour, counterattacks, variables, and a scenario's place and orders. */
export const rewordDetails: Rewording = (deck, say) => ({
  ...deck,
  operators: mapPile(deck.operators, (card, id) => ({ ...card, text: say(`${id}.text`, card.text) })),
  targets: mapPile(deck.targets, (card, id) => {
    const attack = (at: 0 | 1 | 2) => ({ ...card.attacks[at], name: say(`${id}.${at + 1}`, card.attacks[at].name) });
    return { ...card, attacks: [attack(0), attack(1), attack(2)], text: say(`${id}.text`, card.text) };
  }),
  challenges: mapPile(deck.challenges, (card, id) => ({
    ...card,
    variables: byFace((die) => ({ ...card.variables[die], name: say(`${id}.${die}`, card.variables[die].name) })),
    text: say(`${id}.text`, card.text),
  })),
  scenarios: mapPile(deck.scenarios, (card, id) => ({
    ...card,
    place: say(`${id}.place`, card.place),
    goal: say(`${id}.goal`, card.goal),
    twist: say(`${id}.twist`, card.twist),
  })),
});
