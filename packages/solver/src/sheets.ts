import { GAUNTLET_LENGTH } from "@hvt/rules";
import type { CardTable } from "./card-tables.ts";
import { circuitsFor } from "./circuits.ts";
import { found } from "./lookup.ts";
import type { Squad } from "./squad.ts";
import { STRIP, Strips } from "./strips.ts";

/** A stage's values in many futures, with a column for each future. Values that are equal in them all share a line. */
export interface Sheet {
  readonly width: number;
  readonly cells: Float64Array;
  readonly lineOf: Int32Array;
}

/** Lines are first told apart by so many of their columns. */
const SAMPLES = 16;
/** Lines that differ by no more than this differ by rounding alone. */
const ROUNDING = 1e-14;

/** The same sheet, in which lines that turned out equal are read as one. */
export function merged({ width, cells, lineOf }: Sheet): Sheet {
  const areEqual = (one: number, other: number) => {
    for (let column = 0; column < width; column++) {
      if (Math.abs((cells[one * width + column] ?? 0) - (cells[other * width + column] ?? 0)) > ROUNDING) return false;
    }
    return true;
  };
  const bySample = new Map<number, number>();
  const firstEqual = new Int32Array(cells.length / width);
  const stride = Math.ceil(width / SAMPLES);
  for (let line = 0; line < firstEqual.length; line++) {
    let sample = 0;
    for (let column = 0; column < width; column += stride) sample = 0.9 * sample + (cells[line * width + column] ?? 0);
    const key = (sample * 2 ** 36) & (2 ** 30 - 1);
    const other = bySample.get(key);
    firstEqual[line] = other !== undefined && areEqual(line, other) ? other : line;
    if (other === undefined) bySample.set(key, line);
  }
  return { width, cells, lineOf: lineOf.map((line) => firstEqual[line] ?? 0) };
}

/** The last stage, with a column for each of these cards face up. */
export function lastSheet(squad: Squad, finale: Float64Array, cards: readonly CardTable[]): Sheet {
  const width = cards.length;
  const values = squad.blank(GAUNTLET_LENGTH - 1);
  const cells = new Float64Array(values.length * width);
  cards.forEach((card, column) => {
    squad.face(GAUNTLET_LENGTH - 1, card, finale, values);
    for (let line = 0; line < values.length; line++) cells[line * width + column] = values[line] ?? 0;
  });
  return merged({ width, cells, lineOf: new Int32Array(values.length).map((_, line) => line) });
}

export function columnOf({ width, cells, lineOf }: Sheet, column: number, into = new Float64Array(lineOf.length)) {
  for (let value = 0; value < into.length; value++) into[value] = cells[(lineOf[value] ?? 0) * width + column] ?? 0;
  return into;
}

/** A card to be faced before the futures `from`. Each result, times its weight, is added to its column in `to`. */
export interface Facing {
  readonly card: CardTable;
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly weights: Float64Array;
}

/** `Squad.face` for many cards and futures at once. */
export function faceAll(squad: Squad, slot: number, facings: readonly Facing[], next: Sheet, width: number): Sheet {
  const cards = facings.map(({ card }) => card);
  const { circuits, lineOf, lines } = circuitsFor(squad, slot, cards, next);
  const cells = new Float64Array(lines * width);
  const strips = new Strips();
  facings.forEach(({ from, to, weights }, index) => {
    strips.load(found(circuits[index]), from.length);
    for (let start = 0, stop = STRIP; start < from.length; start = stop, stop += STRIP) {
      strips.run(next.cells, next.width, from.subarray(start, stop), squad.stage(slot).wipedOut);
      strips.addTo(cells, width, to.subarray(start, stop), weights.subarray(start, stop));
    }
  });
  return { width, cells, lineOf };
}
