import { byFace } from "../die.ts";
import type { Challenge, ChallengeChange, ChallengeId, ScenarioId } from "./cards.ts";
import { DECK_LIMITS } from "./deck-file.ts";
import { pileOf, type Deck } from "./deck.ts";

const [LOWEST, HIGHEST] = DECK_LIMITS.threshold;

function withChange(card: Challenge, { thresholds, initiative, good }: ChallengeChange): Challenge {
  const moved = (threshold: number) => Math.min(HIGHEST, Math.max(LOWEST, threshold + (thresholds ?? 0)));
  return {
    ...card,
    initiative: initiative ?? card.initiative,
    good: good && !card.good.includes(good) ? [...card.good, good] : card.good,
    ordinary: card.ordinary.filter((archetype) => archetype !== good),
    variables: byFace((die) => ({ ...card.variables[die], threshold: moved(card.variables[die].threshold) })),
  };
}

function changesIn(deck: Deck, scenario: ScenarioId, id: ChallengeId): ChallengeChange[] {
  return (deck.scenarios.get(scenario).changes ?? []).filter(({ challenge }) => challenge === id);
}

/** The deck without any scenario's changes. */
export function asPrinted(deck: Deck): Deck {
  return deck.conditions?.printed ?? deck;
}

const made = new WeakMap<Deck, Map<ScenarioId, Deck>>();

/** The deck as it plays in this scenario. It is always the same value, and the printed deck if nothing changes. */
export function underScenario(deck: Deck, scenario: ScenarioId): Deck {
  const printed = asPrinted(deck);
  if (!printed.scenarios.get(scenario).changes) return printed;
  const byScenario = made.get(printed) ?? new Map<ScenarioId, Deck>();
  const { challenges } = printed;
  const changed = (id: ChallengeId) => changesIn(printed, scenario, id).reduce(withChange, challenges.get(id));
  const inPlay = byScenario.get(scenario) ?? {
    ...printed,
    challenges: pileOf(challenges.ids.map((id) => [id, changed(id)])),
    conditions: { scenario, printed },
  };
  made.set(printed, byScenario.set(scenario, inPlay));
  return inPlay;
}

/** What the scenario in play has done to this challenge. */
export function changesTo(deck: Deck, id: ChallengeId): ChallengeChange[] {
  return deck.conditions ? changesIn(deck, deck.conditions.scenario, id) : [];
}
