import { SECOND, type Time } from "../common/time.ts";
import { required } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { pairUp } from "./pairing.ts";
import * as waiters from "./waiters.ts";

/** A waiter whose polls stop without their line closing counts as gone after this. */
export const SILENCE_MS = 4 * SECOND;
/** How long a guest has to accept, before both are free for others. */
const OFFER_MS = 3 * SECOND;
/** Another process's waiters and lapsed offers are noticed this often. */
const ROUND_EVERY_MS = SECOND;

/** Makes the offers, each to one guest, and ends the polls that this process holds when there is news for them. */
export class Matchmaker {
  readonly #store: Store;
  readonly #time: Time;
  /** By token hash. */
  readonly #polls = new Map<string, () => void>();
  #inRound = false;
  #anotherRound = false;
  #cancelTimer: (() => void) | undefined;

  constructor(store: Store, time: Time) {
    this.#store = store;
    this.#time = time;
  }

  get heldPolls(): number {
    return this.#polls.size;
  }

  /** Resolves when there may be news for this waiter, when the time is up, or when they hang up. */
  async hold(tokenHash: string, milliseconds: number, hangUp: AbortSignal): Promise<void> {
    if (hangUp.aborted) return;
    const { promise, resolve } = Promise.withResolvers<undefined>();
    const end = () => resolve(undefined);
    const cancel = this.#time.after(milliseconds, end);
    hangUp.addEventListener("abort", end);
    this.#polls.set(tokenHash, end);
    this.#planRound();
    await promise;
    cancel();
    if (this.#polls.get(tokenHash) === end) this.#polls.delete(tokenHash);
  }

  wake(tokenHash: string): void {
    this.#polls.get(tokenHash)?.();
  }

  /** However many ask during a round, one more round serves them all. */
  startRound(): void {
    this.#anotherRound = true;
    if (!this.#inRound) void this.#runRounds();
  }

  stop(): void {
    this.#cancelTimer?.();
    for (const end of this.#polls.values()) end();
  }

  #planRound(): void {
    this.#cancelTimer ??= this.#time.after(ROUND_EVERY_MS, () => {
      this.#cancelTimer = undefined;
      if (this.#polls.size === 0) return;
      this.startRound();
      this.#planRound();
    });
  }

  async #runRounds(): Promise<void> {
    this.#inRound = true;
    while (this.#anotherRound) {
      this.#anotherRound = false;
      // The store logs its faults, and the next round tries again.
      await this.#round().catch(() => undefined);
    }
    this.#inRound = false;
  }

  async #round(): Promise<void> {
    const now = this.#time.now();
    const held = [...this.#polls.keys()];
    const present = await this.#store.read(waiters.present({ since: now - SILENCE_MS }));
    const withoutNews = new Set(present.filter((each) => !offerTo(each, now)).map(({ token_hash }) => token_hash));
    for (const tokenHash of held) if (!withoutNews.has(tokenHash)) this.wake(tokenHash);

    // Whoever let an offer lapse goes to the back, so that they cannot keep a host to themselves.
    const free = present.filter(({ reserved_until }) => reserved_until <= now);
    free.sort((one, other) => Number(one.offer !== null) - Number(other.offer !== null));
    const reserved_until = now + OFFER_MS;
    const offers = pairUp(free).map(async ({ host, guest }) => {
      const reservations = [
        waiters.reserve({ token_hash: host.token_hash, offer: null, reserved_until, now }),
        waiters.reserve({ token_hash: guest.token_hash, offer: host.commitment, reserved_until, now }),
      ];
      if (await this.#store.write(reservations.map(required))) this.wake(guest.token_hash);
    });
    await Promise.all(offers);
  }
}

/** The commitment that this waiter may accept now. */
export function offerTo({ offer, reserved_until }: Pick<waiters.Waiter, "offer" | "reserved_until">, now: number) {
  return now < reserved_until ? offer : null;
}
