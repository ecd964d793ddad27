import { chanceStep, FACES, GAUNTLET_LENGTH, hardestVariable, PRESETS, startingPosition, unspent } from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import { solveDecisions } from "../../packages/solver/src/induction.ts";
import { missionOf } from "../../packages/solver/src/mission.ts";
import { rateMovesAt } from "../../packages/solver/src/moves.ts";
import { after, valueOf } from "../../packages/solver/src/value.ts";
import { withError } from "./figures.ts";

/** Each picks a number from the card and what is spent, whatever state the team is in. */
const HABITS = {
  "the highest threshold": hardestVariable,
  "the deadly variable, then the highest threshold": (deck, card, spent) =>
    unspent(spent).find((die) => deck.challenges.get(card).variables[die].tag === "crit-fail") ??
    hardestVariable(deck, card, spent),
  "the highest die number": (deck, card, spent) => FACES.findLast((die) => !spent.includes(die)),
};

/** The operators' exact chance, with every card face up, against an HVT player who is known to have this habit. */
function valueAgainst(habit, position) {
  const { deck, gauntlet, target } = position;
  const { squad, finale } = missionOf(position, target);
  const numbers = gauntlet.reduce((spent, card) => [...spent, habit(deck, card, spent)], []);
  let next = finale;
  for (let slot = GAUNTLET_LENGTH - 1; slot >= 0; slot--) {
    const stage = squad.stage(slot);
    const values = solveDecisions(stage, squad.cards.variableOf(gauntlet[slot], numbers[slot]), next, 0);
    next = Float64Array.from(stage.openings, (decision) => values[decision]);
  }
  return next[0];
}

export function habits(deals) {
  const positions = Array.from({ length: deals }, (_, seed) => {
    const random = seededRandom(seed);
    let position = startingPosition({ mode: "duel", difficulty: "medium", options: PRESETS.versus });
    while (position.phase.kind !== "variable") {
      position = after(position, chanceStep(position, random) ?? rateMovesAt(position, "estimate")[0].step);
    }
    return Object.values(HABITS).map((habit) => valueAgainst(habit, position) - valueOf(position, "open"));
  });
  console.log(`Points that a habit gives the operators, after the best draft, over ${deals} Medium Versus deals`);
  const row = (index) => ({
    cost: withError(
      positions.map((costs) => costs[index]),
      1,
    ),
  });
  console.table(Object.fromEntries(Object.keys(HABITS).map((name, index) => [name, row(index)])));
}
