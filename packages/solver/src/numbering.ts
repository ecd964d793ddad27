const PARTS = 3;
const FIRST_SLOTS = 256;

function hashOf(first: number, second: number, third: number): number {
  const hash = Math.imul(Math.imul(second, 0x85ebca6b) + Math.imul(third, 0xc2b2ae35) + first, 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

/** Numbers triples of whole numbers from 0, in the order in which they are first met. A `Map` is too slow for it. */
export class Numbering {
  /** An open hash table, at most half full, of each triple's number plus one. */
  #slots = new Int32Array(FIRST_SLOTS);
  /** The triples, one after another. */
  #triples = new Int32Array((PARTS * FIRST_SLOTS) / 2);
  #size = 0;

  numberOf(first: number, second: number, third: number): number {
    const triples = this.#triples;
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = hashOf(first, second, third) & mask;
    for (let taken; (taken = slots[slot] ?? 0) > 0; slot = (slot + 1) & mask) {
      const at = PARTS * (taken - 1);
      if (triples[at + 1] === second && triples[at + 2] === third && triples[at] === first) return taken - 1;
    }
    const at = PARTS * this.#size;
    triples[at] = first;
    triples[at + 1] = second;
    triples[at + 2] = third;
    slots[slot] = ++this.#size;
    if (at + PARTS === triples.length) this.#grow();
    return this.#size - 1;
  }

  /** Hands over the triples, and starts again. */
  take(): Int32Array {
    const triples = this.#triples.slice(0, PARTS * this.#size);
    this.#slots.fill(0);
    this.#size = 0;
    return triples;
  }

  #grow(): void {
    const triples = this.#triples;
    this.#slots = new Int32Array(4 * this.#slots.length);
    this.#triples = new Int32Array(4 * triples.length);
    this.#size = 0;
    for (let at = 0; at < triples.length; at += PARTS) {
      this.numberOf(triples[at] ?? 0, triples[at + 1] ?? 0, triples[at + 2] ?? 0);
    }
  }
}
