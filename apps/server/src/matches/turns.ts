/** Runs the work for one key one piece at a time, in the order asked. Different keys do not wait for each other. */
export class Turns {
  readonly #tails = new Map<string, Promise<unknown>>();

  take<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    const result = (this.#tails.get(key) ?? Promise.resolve()).then(work);
    const done = () => {
      if (this.#tails.get(key) === tail) this.#tails.delete(key);
    };
    const tail = result.then(done, done);
    this.#tails.set(key, tail);
    return result;
  }

  /** Resolves once the work that has been asked for so far is done. */
  async settled(): Promise<void> {
    await Promise.all(this.#tails.values());
  }
}
