import { pileOf, type Deck } from "./deck.ts";
import { CHALLENGES } from "./standard/challenges.ts";
import { OPERATORS } from "./standard/operators.ts";
import { SCENARIOS } from "./standard/scenarios.ts";
import { TARGETS } from "./standard/targets.ts";

/** The tabletop game's cards. Their numbers and order are fixed for good: stored records and their proofs rest on them. */
export const STANDARD_DECK: Deck = Object.freeze({
  operators: pileOf(Object.entries(OPERATORS)),
  targets: pileOf(Object.entries(TARGETS)),
  challenges: pileOf(Object.entries(CHALLENGES)),
  scenarios: pileOf(Object.entries(SCENARIOS)),
  difficulties: {
    easy: { operators: 4, hp: 2, shots: 1 },
    medium: { operators: 3, hp: 3, shots: 1 },
    hard: { operators: 2, hp: 3, shots: 1 },
    impossible: { operators: 1, hp: 2, shots: 2 },
  },
});
