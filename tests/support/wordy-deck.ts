import { ARCHETYPES, DECK_LIMITS, orThrow, parseDeck } from "@hvt/rules";

/** One card of each kind, whose id starts with "wordy". Every text and list is as long as a deck file allows. */
export function wordiestDeck(filler) {
  const words = (length, start) => `${start} `.padEnd(length - 1, filler) + "#";
  const name = (start) => words(DECK_LIMITS.name, start);
  const text = (start) => words(DECK_LIMITS.text, start);
  const many = (length, make) => Array.from({ length }, (_, index) => make(index + 1));
  const card = (id, fields) => [{ id: `wordy-${id}`, name: name(id), text: text("Flavour"), ...fields }];
  const skills = many(DECK_LIMITS.skills, name);
  const change = { challenge: "wordy-challenge", thresholds: 1, initiative: true, good: "technician" };
  const file = {
    deck: 1,
    name: name("Deck"),
    operators: card("operator", {
      callsign: name("Callsign"),
      archetype: "medic",
      faction: "SCA",
      init: true,
      skills: Object.fromEntries(skills.map((skill) => [skill, 2])),
    }),
    hvts: card("target", {
      role: name("Role"),
      vulnerability: { skill: name("Skill"), archetypes: ARCHETYPES, threshold: 4 },
      attacks: many(3, (index) => ({ name: name(index), threshold: index + 1 })),
    }),
    challenges: card("challenge", {
      initiative: true,
      skillFocus: skills,
      good: ARCHETYPES.slice(0, 5),
      ordinary: ARCHETYPES.slice(5),
      variables: many(6, (die) => ({ threshold: Math.max(2, die), tag: "crit-success", text: text(die) })),
    }),
    scenarios: card("scenario", {
      place: name("Place"),
      goal: name("Goal"),
      twist: name("Twist"),
      changes: many(DECK_LIMITS.changes, () => change),
    }),
  };
  return orThrow(parseDeck(file));
}
