import {
  callsign,
  currentChallenge,
  needsText,
  type Deck,
  type MaybeChallenge,
  type Position,
  type Step,
} from "@hvt/rules";

function cardNames(deck: Deck, cards: readonly MaybeChallenge[]): string {
  if (cards.includes(null)) return "the challenges";
  return cards.flatMap((card) => (card ? deck.challenges.get(card).name : [])).join(", ");
}

/** A step in a few plain words. `position` is the one that it is made in. */
export function describeMove(position: Position, step: Step): string {
  const { deck } = position;
  switch (step.type) {
    case "scenario":
      return `Draw ${deck.scenarios.get(step.card).name}`;
    case "team":
      return `Deal ${step.cards.map((id) => callsign(deck, id)).join(", ")}`;
    case "target":
      return `Pick ${deck.targets.get(step.card).surname}`;
    case "draw":
      return `Draw ${cardNames(deck, step.cards)}`;
    case "arrange":
      return `Lock in ${cardNames(deck, step.cards)}`;
    case "variable": {
      const challenge = currentChallenge(position);
      if (!challenge) return `Pick variable ${step.number}`;
      const { name, threshold } = deck.challenges.get(challenge).variables[step.number];
      return `Pick ${name} (${needsText(threshold)})`;
    }
    case "heal":
      return step.medic === step.operator
        ? `Self-heal with ${callsign(deck, step.medic)}`
        : `Heal ${callsign(deck, step.operator)} with ${callsign(deck, step.medic)}`;
    case "deploy":
      return `Deploy ${callsign(deck, step.operator)}`;
    case "attack":
      return `Attack with ${callsign(deck, step.operator)}`;
    case "recover":
      return `Recover with ${callsign(deck, step.operator)}`;
    case "aim":
      return `Fire at ${callsign(deck, step.operator)}`;
    case "roll":
      return `Roll a ${step.die}`;
    case "forfeit":
      return step.reason === "resign" ? "Resign" : "Run out of time";
  }
}
