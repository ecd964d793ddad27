import type { Logger } from "pino";
import { BotPool, type Think } from "./pool.ts";
import { solverWorkers, type Workers } from "./workers.ts";

/** Anyone may publish a deck that is costly to solve, so bots on decks think apart, where they can delay no other. */
export class BotPools {
  readonly #standard: BotPool;
  readonly #onDecks: BotPool;

  constructor({ log, workers = solverWorkers }: { log?: Pick<Logger, "warn">; workers?: typeof solverWorkers }) {
    const pool = (each: Workers) => new BotPool({ log, workers: each });
    this.#standard = pool(workers());
    this.#onDecks = pool(workers({ most: 1 }));
  }

  readonly think: Think = (view, ...rest) => (view.deck ? this.#onDecks : this.#standard).think(view, ...rest);

  async close(): Promise<void> {
    await Promise.all([this.#standard.close(), this.#onDecks.close()]);
  }
}
