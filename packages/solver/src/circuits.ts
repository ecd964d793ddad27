import { FACES } from "@hvt/rules";
import type { CardTable } from "./card-tables.ts";
import { playsWorthSolving } from "./harshest.ts";
import type { Play } from "./induction.ts";
import { Numbering } from "./numbering.ts";
import type { Sheet } from "./sheets.ts";
import type { Squad } from "./squad.ts";
import type { Stage } from "./stages.ts";
import { HEALTHS } from "./team-state.ts";

// Under `once`, most of a stage's values repeat others: a spent number often changes nothing for a team in some state.
// A circuit is a stage with one card face up, written so that no sum is done twice.

/** A gate is three numbers: its kind and two inputs, which are earlier gates. A kind above these is a roll. */
export const GATE_SIZE = 3;
/** Its first input is a line of the next stage's values. */
export const READ = 0;
export const WIPED_OUT = 1;
export const HIGHER = 2;
export const LOWER = 3;

/** The chance that a roll's gate takes its first input, and not its second. */
export function chanceOf(kind: number): number {
  return (kind >> 3) / (kind & 7);
}

export interface Circuit {
  readonly gates: Int32Array;
  /** The gate that gives each line. */
  readonly outputs: Int32Array;
}

export interface Circuits {
  /** In the order of the cards given. */
  readonly circuits: readonly Circuit[];
  /** Values that every circuit works out alike share a line. This is the line of each value. */
  readonly lineOf: Int32Array;
  readonly lines: number;
}

const NO_GATE = -1;

class Wiring {
  readonly #stage: Stage;
  readonly #nextLineOf: Int32Array;
  readonly #gates = new Numbering();
  /** The gate of each decision that has been wired, in the play in hand. */
  readonly #decisions: Int32Array;
  /** The gate that reads each line of the next stage, in the circuit in hand. */
  readonly #reads: Int32Array;

  constructor(stage: Stage, nextLineOf: Int32Array) {
    this.#stage = stage;
    this.#nextLineOf = nextLineOf;
    this.#reads = new Int32Array(nextLineOf.length);
    this.#decisions = new Int32Array(stage.starts.length);
  }

  /** The gates, and the gate of each of the stage's values. A value that no match reaches is given the first gate. */
  wire(squad: Squad, slot: number, plays: readonly Play[]): { gates: Int32Array; gateOf: Int32Array } {
    const { openings } = this.#stage;
    const reachable = squad.reachable(slot);
    const gateOf = new Int32Array(reachable.length).fill(NO_GATE);
    this.#reads.fill(NO_GATE);
    let facesSoFar = 0;
    for (const play of plays) {
      this.#decisions.fill(NO_GATE);
      const faces = play.variable.numbers.length;
      facesSoFar += faces;
      for (const block of play.into) {
        for (let opening = 0, value = block; opening < openings.length; opening++, value++) {
          if (reachable[value] === 0) continue;
          const gate = this.#decide(openings[opening] ?? 0, play);
          const other = gateOf[value] ?? NO_GATE;
          gateOf[value] = squad.chosen ? this.#choice(LOWER, gate, other) : this.#roll(faces, facesSoFar, gate, other);
        }
      }
    }
    for (let value = 0; value < gateOf.length; value++) if (reachable[value] === 0) gateOf[value] = 0;
    return { gates: this.#gates.take(), gateOf };
  }

  #decide(decision: number, play: Play): number {
    let best = this.#decisions[decision] ?? NO_GATE;
    if (best !== NO_GATE) return best;
    const { program, starts } = this.#stage;
    let at = starts[decision] ?? 0;
    const count = program[at++] ?? 0;
    if (count === 0) best = this.#gates.numberOf(WIPED_OUT, 0, 0);
    if (count < 0) best = this.#decide(program[at++] ?? 0, play);
    for (let choice = 0; choice < count; choice++, at += 4) best = this.#choice(HIGHER, this.#deploy(at, play), best);
    for (let heal = 0; heal < -count; heal++, at += 3) {
      const healed = this.#decide(program[at + 1] ?? 0, play);
      const failed = this.#decide(program[at + 2] ?? 0, play);
      best = this.#choice(HIGHER, this.#roll(program[at] ?? 0, FACES.length, healed, failed), best);
    }
    return (this.#decisions[decision] = best);
  }

  /** `at` is where the deployment stands in the program. */
  #deploy(at: number, { variable, next }: Play): number {
    const { program } = this.#stage;
    let gate = NO_GATE;
    for (let health = 0, facesSoFar = 0; health < HEALTHS.length; health++) {
      const faces = variable.faces[(program[at] ?? 0) + health] ?? 0;
      if (faces === 0) continue;
      const line = this.#nextLineOf[next + (program[at + 1 + health] ?? 0)] ?? 0;
      gate = this.#roll(faces, (facesSoFar += faces), this.#read(line), gate);
    }
    return gate;
  }

  #read(line: number): number {
    const gate = this.#reads[line] ?? NO_GATE;
    return gate === NO_GATE ? (this.#reads[line] = this.#gates.numberOf(READ, line, 0)) : gate;
  }

  #choice(kind: number, one: number, other: number): number {
    if (other === NO_GATE || other === one) return one;
    return this.#gates.numberOf(kind, Math.min(one, other), Math.max(one, other));
  }

  #roll(faces: number, outOf: number, first: number, second: number): number {
    if (second === NO_GATE || second === first) return first;
    return this.#gates.numberOf((faces << 3) | outOf, first, second);
  }
}

/** Splits each line whose values this circuit works out by different gates. */
function splitLines(lineOf: Int32Array, gateOf: Int32Array, alike: Numbering): void {
  for (let value = 0; value < lineOf.length; value++) {
    lineOf[value] = alike.numberOf(0, lineOf[value] ?? 0, gateOf[value] ?? 0);
  }
}

function outputsOf(lineOf: Int32Array, gateOf: Int32Array, lines: number): Int32Array {
  const outputs = new Int32Array(lines);
  for (let value = 0; value < lineOf.length; value++) outputs[lineOf[value] ?? 0] = gateOf[value] ?? 0;
  return outputs;
}

/** Wires a stage for each of these cards. `next` holds the next stage's values. */
export function circuitsFor(squad: Squad, slot: number, cards: readonly CardTable[], next: Sheet): Circuits {
  const wiring = new Wiring(squad.stage(slot), next.lineOf);
  const wired = playsWorthSolving(squad, slot, cards, next).map((plays) => wiring.wire(squad, slot, plays));

  const lineOf = new Int32Array(squad.size(slot));
  const alike = new Numbering();
  let lines = 0;
  for (const { gateOf } of wired) {
    splitLines(lineOf, gateOf, alike);
    lines = alike.take().length / GATE_SIZE;
  }
  const circuits = wired.map(({ gates, gateOf }) => ({ gates, outputs: outputsOf(lineOf, gateOf, lines) }));
  return { circuits, lineOf, lines };
}
