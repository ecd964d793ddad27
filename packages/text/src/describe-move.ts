import {
  callsign,
  CHALLENGES,
  currentChallenge,
  needsText,
  SCENARIOS,
  TARGETS,
  type MaybeChallenge,
  type Position,
  type Step,
} from "@hvt/rules";

function cardNames(cards: readonly MaybeChallenge[]): string {
  if (cards.includes(null)) return "the challenges";
  return cards.flatMap((card) => (card ? CHALLENGES[card].name : [])).join(", ");
}

/** A step in a few plain words. `position` is the one that it is made in. */
export function describeMove(position: Position, step: Step): string {
  switch (step.type) {
    case "scenario":
      return `Draw ${SCENARIOS[step.card].name}`;
    case "team":
      return `Deal ${step.cards.map(callsign).join(", ")}`;
    case "target":
      return `Pick ${TARGETS[step.card].surname}`;
    case "draw":
      return `Draw ${cardNames(step.cards)}`;
    case "arrange":
      return `Lock in ${cardNames(step.cards)}`;
    case "variable": {
      const challenge = currentChallenge(position);
      if (!challenge) return `Pick variable ${step.number}`;
      const { name, threshold } = CHALLENGES[challenge].variables[step.number];
      return `Pick ${name} (${needsText(threshold)})`;
    }
    case "heal":
      return step.medic === step.operator
        ? `Self-heal with ${callsign(step.medic)}`
        : `Heal ${callsign(step.operator)} with ${callsign(step.medic)}`;
    case "deploy":
      return `Deploy ${callsign(step.operator)}`;
    case "attack":
      return `Attack with ${callsign(step.operator)}`;
    case "recover":
      return `Recover with ${callsign(step.operator)}`;
    case "aim":
      return `Fire at ${callsign(step.operator)}`;
    case "roll":
      return `Roll a ${step.die}`;
    case "forfeit":
      return step.reason === "resign" ? "Resign" : "Run out of time";
  }
}
