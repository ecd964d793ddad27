import {
  ARCHETYPES,
  cut,
  DECK_LIMITS,
  deckFrom,
  DIFFICULTY_IDS,
  entriesOf,
  fold,
  onDeck,
  orThrow,
  parseDeck,
  pick,
  STANDARD_DECK,
} from "@hvt/rules";
import { randomStep } from "@hvt/rules/testing";

const standard = entriesOf(STANDARD_DECK);
const ambush = standard.challenges.find(({ id }) => id === "ambush");

/** It adds, changes and removes cards, and its one scenario changes a challenge. */
export const NIGHT_DECK = {
  deck: 1,
  name: "Night <b>shift</b>",
  challenges: [{ ...ambush, id: "blackout", name: "Blackout", text: "Nobody can see." }],
  scenarios: [
    { id: "night-raid", name: "Night Raid", changes: [{ challenge: "blackout", thresholds: 1, good: "spy" }] },
  ],
  remove: [...STANDARD_DECK.scenarios.ids, ...STANDARD_DECK.challenges.ids.slice(7)],
  difficulties: { medium: { operators: 2, hp: 5 } },
};

/** A legal deck that is as costly to solve as we can make one: no two cards play alike, and a team may be all Medics. */
export function costliestDeck(random, { challenges = DECK_LIMITS.cards.challenges } = {}) {
  const filled = (list, size, vary) =>
    Array.from({ length: size }, (_, index) => {
      const card = standard[list][index % standard[list].length];
      return { ...card, ...(index >= standard[list].length && { id: `${list}-${index}` }), ...vary(index) };
    });
  const threshold = () => 2 + random(5);
  const some = () => ARCHETYPES.filter(() => random(3) === 0);
  const tag = () => pick(["crit-fail", "crit-success", null], random);
  const file = {
    deck: 1,
    name: "The costliest",
    operators: filled("operators", 64, (index) => ({
      archetype: ARCHETYPES[index % ARCHETYPES.length],
      init: Math.floor(index / ARCHETYPES.length) % 2 === 0,
      generic: false,
    })),
    hvts: filled("hvts", 64, () => ({
      vulnerability: { skill: "Luck", archetypes: [...some(), "driver"], threshold: pick([2, 4], random) },
      attacks: ["One", "Two", "Three"].map((name) => ({ name, threshold: threshold() })),
    })),
    challenges: filled("challenges", challenges, () => ({
      initiative: random(3) > 0,
      good: some(),
      ordinary: some(),
      variables: Array.from({ length: 6 }, () => ({ threshold: threshold(), tag: tag() })),
    })),
    scenarios: filled("scenarios", 64, () => ({ changes: [{ challenge: "ambush", thresholds: 1 }] })),
    remove: STANDARD_DECK.challenges.ids.slice(challenges),
    difficulties: { easy: { operators: 4, hp: 6, shots: 3 } },
  };
  return orThrow(parseDeck(file));
}

/** A whole match of random moves on this deck, with a team of these archetypes. */
export function matchWithTeam(file, settings, archetypes, random) {
  const { operators, scenarios, difficulties } = deckFrom(file);
  const cards = [];
  for (const wanted of archetypes)
    cards.push(operators.ids.find((id) => operators.get(id).archetype === wanted && !cards.includes(id)));
  const difficulty = DIFFICULTY_IDS.find((id) => difficulties[id].operators === cards.length);
  const steps = [
    { type: "scenario", card: scenarios.ids[0] },
    { type: "team", cards },
  ];
  const record = { ...onDeck(file), mode: "duel", difficulty, ...settings, steps };
  for (let step; (step = randomStep(fold(record).position, random));) steps.push(step);
  return record;
}

/** The record up to its first step of this type. */
export function upTo(record, type) {
  return cut(
    record,
    record.steps.findIndex((step) => step.type === type),
  );
}
