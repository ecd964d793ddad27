import type { MatchRecord } from "@hvt/rules";
import type { Assessment } from "@hvt/solver";
import { solverProcesses } from "./workers.ts";

/** So few legs may wait that each is done well before its job would be tried again. */
const MOST_WAITING = 8;
const MOST_WAITING_ON_DECKS = 3;
const LONGEST_MS = 50_000;

/**
 * Assesses finished matches in a process of its own, so that no bot ever waits for one. Those on decks have another,
 * since anyone may publish a deck that is costly to solve.
 */
export class Assessor {
  readonly #standard = solverProcesses(1);
  readonly #onDecks = solverProcesses(1);

  isBusy({ deck }: Pick<MatchRecord, "deck"> = {}): boolean {
    return deck
      ? this.#onDecks.stats().pendingTasks >= MOST_WAITING_ON_DECKS
      : this.#standard.stats().pendingTasks >= MOST_WAITING;
  }

  async assess(record: MatchRecord): Promise<Assessment> {
    const pool = record.deck ? this.#onDecks : this.#standard;
    const task = pool.exec<(record: MatchRecord) => Assessment | null>("assess", [record]);
    const assessment = await task.timeout(LONGEST_MS);
    if (!assessment) throw new Error("Only a finished match can be assessed.");
    return assessment;
  }

  async close(): Promise<void> {
    await Promise.all([this.#standard.terminate(true), this.#onDecks.terminate(true)]);
  }
}
