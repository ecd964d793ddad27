import { FACES } from "@hvt/rules";
import type { CardTable, VariableTable } from "./card-tables.ts";
import type { Stage } from "./stages.ts";

// Nearly all the solver's time is spent in this file, hence the flat arrays and the counted loops.

const ONE_FACE = 1 / FACES.length;

/** The value of each decision of a stage, given those of the next stage's openings. The next call overwrites it. */
export function solveDecisions({ program, values }: Stage, { chances }: VariableTable, next: Float64Array) {
  let at = 0;
  for (let decision = 0; decision < values.length; decision++) {
    const count = program[at++] ?? 0;
    let best = 0;
    if (count >= 0) {
      for (const end = at + 4 * count; at < end; at += 4) {
        const row = program[at] ?? 0;
        const value =
          (chances[row] ?? 0) * (next[program[at + 1] ?? 0] ?? 0) +
          (chances[row + 1] ?? 0) * (next[program[at + 2] ?? 0] ?? 0) +
          (chances[row + 2] ?? 0) * (next[program[at + 3] ?? 0] ?? 0);
        if (value > best) best = value;
      }
    } else {
      best = values[program[at++] ?? 0] ?? 0;
      for (const end = at - 3 * count; at < end; at += 3) {
        const failed = values[program[at + 2] ?? 0] ?? 0;
        const value = failed + (program[at] ?? 0) * ONE_FACE * ((values[program[at + 1] ?? 0] ?? 0) - failed);
        if (value > best) best = value;
      }
    }
    values[decision] = best;
  }
  return values;
}

/** Writes to `into` the value of each opening of a stage with this card face up and its variable still to come. */
export function solveOpenings(stage: Stage, card: CardTable, chosen: boolean, next: Float64Array, into: Float64Array) {
  const { openings } = stage;
  let first = true;
  for (const variable of card.variables) {
    const values = solveDecisions(stage, variable, next);
    const chance = variable.numbers.length * ONE_FACE;
    for (let opening = 0; opening < openings.length; opening++) {
      const value = values[openings[opening] ?? 0] ?? 0;
      if (!chosen) into[opening] = (first ? 0 : (into[opening] ?? 0)) + chance * value;
      else if (first || value < (into[opening] ?? 0)) into[opening] = value;
    }
    first = false;
  }
  return into;
}

export function addScaled(into: Float64Array, values: Float64Array, scale: number): void {
  for (let index = 0; index < into.length; index++) into[index] = (into[index] ?? 0) + scale * (values[index] ?? 0);
}
