import { chanceOf, GATE_SIZE, HIGHER, LOWER, READ, WIPED_OUT, type Circuit } from "./circuits.ts";

/** So many columns of a sheet are run at a time. */
export const STRIP = 128;

/** Gives each gate a strip of room, which another gate takes over once nothing more will read it. It counts the rooms. */
function giveRooms({ gates, outputs }: Circuit, roomOf: Int32Array): number {
  const free: number[] = [];
  let rooms = 0;
  const claim = (gate: number) => {
    if (roomOf[gate] === -1) roomOf[gate] = free.pop() ?? rooms++;
  };
  for (const gate of outputs) claim(gate);
  // Going backwards, a gate needs its room from its last reader until the gate itself.
  for (let gate = roomOf.length - 1; gate >= 0; gate--) {
    claim(gate);
    free.push(roomOf[gate] ?? 0);
    if ((gates[gate * GATE_SIZE] ?? 0) < HIGHER) continue;
    claim(gates[gate * GATE_SIZE + 1] ?? 0);
    claim(gates[gate * GATE_SIZE + 2] ?? 0);
  }
  return rooms;
}

function read(values: Float64Array, into: number, cells: Float64Array, line: number, columns: Int32Array): void {
  for (let lane = 0; lane < columns.length; lane++) values[into + lane] = cells[line + (columns[lane] ?? 0)] ?? 0;
}

/**
 * Goes a `share` of the way from the second value to the first. Half the way, with a `spread` of plus or minus a half,
 * gives the higher or the lower of the two, without a branch that could not be predicted.
 */
function mix(
  values: Float64Array,
  into: number,
  first: number,
  second: number,
  lanes: number,
  share: number,
  spread: number,
): void {
  for (let lane = 0; lane < lanes; lane++) {
    const other = values[(second + lane) | 0] ?? 0;
    const gap = (values[(first + lane) | 0] ?? 0) - other;
    values[(into + lane) | 0] = other + share * gap + spread * Math.abs(gap);
  }
}

/** Runs circuits on up to `STRIP` futures at once. */
export class Strips {
  #values = new Float64Array(0);
  #circuit: Circuit = { gates: new Int32Array(0), outputs: new Int32Array(0) };
  #roomOf: Int32Array = new Int32Array(0);

  load(circuit: Circuit, futures: number): void {
    this.#roomOf = new Int32Array(circuit.gates.length / GATE_SIZE).fill(-1);
    const rooms = giveRooms(circuit, this.#roomOf);
    const lanes = Math.min(futures, STRIP);
    this.#circuit = circuit;
    if (rooms * lanes > this.#values.length) this.#values = new Float64Array(2 * rooms * lanes);
  }

  /** Reads these columns of the next stage's cells. */
  run(cells: Float64Array, width: number, columns: Int32Array, wipedOut: number): void {
    const { gates } = this.#circuit;
    const roomOf = this.#roomOf;
    const values = this.#values;
    const lanes = columns.length;
    for (let gate = 0, at = 0; gate < roomOf.length; gate++, at += GATE_SIZE) {
      const kind = gates[at] ?? 0;
      const into = (roomOf[gate] ?? 0) * lanes;
      if (kind === READ) {
        read(values, into, cells, (gates[at + 1] ?? 0) * width, columns);
        continue;
      }
      const first = (roomOf[gates[at + 1] ?? 0] ?? 0) * lanes;
      const second = (roomOf[gates[at + 2] ?? 0] ?? 0) * lanes;
      if (kind === WIPED_OUT) {
        values.fill(wipedOut, into, into + lanes);
      } else if (kind === HIGHER || kind === LOWER) {
        mix(values, into, first, second, lanes, 0.5, kind === HIGHER ? 0.5 : -0.5);
      } else {
        mix(values, into, first, second, lanes, chanceOf(kind), 0);
      }
    }
  }

  /** Adds each future of the last run, times its weight, to its column of a stage's cells. */
  addTo(cells: Float64Array, width: number, columns: Int32Array, weights: Float64Array): void {
    const { outputs } = this.#circuit;
    const values = this.#values;
    const lanes = columns.length;
    for (let line = 0; line < outputs.length; line++) {
      const from = (this.#roomOf[outputs[line] ?? 0] ?? 0) * lanes;
      for (let lane = 0; lane < lanes; lane++) {
        const cell = line * width + (columns[lane] ?? 0);
        cells[cell] = (cells[cell] ?? 0) + (weights[lane] ?? 0) * (values[from + lane] ?? 0);
      }
    }
  }
}
