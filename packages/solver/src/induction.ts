import { FACES } from "@hvt/rules";
import type { VariableTable } from "./card-tables.ts";
import type { Stage } from "./stages.ts";

// These loops run millions of times, hence the flat arrays and the counted loops.

const ONE_FACE = 1 / FACES.length;

/** One variable of a card, played so as to leave one set of numbers spent. */
export interface Play {
  readonly variable: VariableTable;
  /** Where the block of that set starts, in the next stage's values. */
  readonly next: number;
  /** Where the blocks start, in this stage's values, from which the play can be made. */
  readonly into: readonly number[];
}

/** The value of each decision of a stage, given the next stage's values from `block` on. The next call overwrites it. */
export function solveDecisions(stage: Stage, { chances }: VariableTable, next: Float64Array, block: number) {
  const { program, values, wipedOut } = stage;
  let at = 0;
  for (let decision = 0; decision < values.length; decision++) {
    const count = program[at++] ?? 0;
    let best = count === 0 ? wipedOut : 0;
    if (count >= 0) {
      for (const end = at + 4 * count; at < end; at += 4) {
        const row = program[at] ?? 0;
        const value =
          (chances[row] ?? 0) * (next[block + (program[at + 1] ?? 0)] ?? 0) +
          (chances[row + 1] ?? 0) * (next[block + (program[at + 2] ?? 0)] ?? 0) +
          (chances[row + 2] ?? 0) * (next[block + (program[at + 3] ?? 0)] ?? 0);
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

/** Writes to `into` the values of a stage with a card face up, and its variable still to be `chosen` or rolled. */
export function solveOpenings(
  stage: Stage,
  plays: readonly Play[],
  chosen: boolean,
  next: Float64Array,
  into: Float64Array,
) {
  const { openings } = stage;
  into.fill(chosen ? Infinity : 0);
  for (const play of plays) {
    const values = solveDecisions(stage, play.variable, next, play.next);
    const chance = play.variable.numbers.length * ONE_FACE;
    for (const block of play.into) {
      for (let opening = 0; opening < openings.length; opening++) {
        const value = values[openings[opening] ?? 0] ?? 0;
        const before = into[block + opening] ?? 0;
        if (!chosen) into[block + opening] = before + chance * value;
        else if (value < before) into[block + opening] = value;
      }
    }
  }
  return into;
}

export function addScaled(into: Float64Array, values: Float64Array, scale: number): void {
  for (let index = 0; index < into.length; index++) into[index] = (into[index] ?? 0) + scale * (values[index] ?? 0);
}
