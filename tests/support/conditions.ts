import { chanceStep, deckFrom, FIELD_CONDITIONS, startingPosition } from "@hvt/rules";
import { seededRandom } from "@hvt/rules/testing";
import { estimateTargets } from "../../packages/solver/src/targets.ts";
import { after, isOpen, valueOf } from "../../packages/solver/src/value.ts";

/** `open` at the draw of a Medium duel, against the target that is estimated to be hardest. The seed deals the team and the hand. */
function chanceIn(deck, scenario, options, seed) {
  const random = seededRandom(seed);
  const start = startingPosition({ mode: "duel", difficulty: "medium", options }, deck);
  let position = after(start, { type: "scenario", card: scenario });
  while (!isOpen(position))
    position = after(
      position,
      chanceStep(position, random) ?? { type: "target", card: estimateTargets(position)[0].card },
    );
  return valueOf(position, "open");
}

/** For each scenario, the points by which Field conditions move the operators' chance, on the same deals. */
export function conditionShifts(options, deals) {
  const [standard, field] = [deckFrom(null), deckFrom(FIELD_CONDITIONS)];
  const seeds = Array.from({ length: deals }, (_, seed) => seed);
  const before = seeds.map((seed) => chanceIn(standard, standard.scenarios.ids[0], options, seed));
  return field.scenarios.ids.map((scenario) => {
    const shifts = seeds.map((seed) => 100 * (chanceIn(field, scenario, options, seed) - before[seed]));
    const mean = shifts.reduce((sum, shift) => sum + shift) / deals;
    const variance = shifts.reduce((sum, shift) => sum + (shift - mean) ** 2, 0) / (deals - 1);
    return { scenario, mean, error: Math.sqrt(variance / deals) };
  });
}
