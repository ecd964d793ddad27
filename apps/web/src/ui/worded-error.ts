/** An error for a player to read. Its message is worded as it is read, so it follows the language. */
export class WordedError extends Error {
  readonly #word: () => string;

  constructor(word: () => string, options?: ErrorOptions) {
    super(undefined, options);
    this.#word = word;
  }

  override get message(): string {
    return this.#word();
  }
}
