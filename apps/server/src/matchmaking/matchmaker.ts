import { SECOND, type Time } from "../common/time.ts";
import { required, type Query } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { pairUp } from "./pairing.ts";
import * as waiters from "./waiters.ts";

/** A waiter whose polls stop without their line closing counts as gone after this. */
export const SILENCE_MS = 4 * SECOND;
/** How long a guest has to accept, before both are free for others. */
const OFFER_MS = 3 * SECOND;
/** Another process's waiters and lapsed offers are noticed this often. */
const ROUND_EVERY_MS = SECOND;
/** A poll is held the longer, the more are waiting. A client that has not asked for a long one gives up after 10 s. */
const POLL_MS = { least: SECOND, forEachWaiter: 50, most: 8.5 * SECOND, mostIfLong: 25 * SECOND };

export interface Poll {
  /** The waiter has gone. */
  readonly hangUp: AbortSignal;
  /** The client will wait half a minute for its answer. */
  readonly long: boolean;
}

/** Makes the offers, each to one guest, and ends the polls that this process holds when there is news for them. */
export class Matchmaker {
  readonly #store: Store;
  readonly #time: Time;
  /** By token hash. */
  readonly #polls = new Map<string, (hasNews: boolean) => void>();
  readonly #renewals = new Map<string, Query>();
  #inRound = false;
  #anotherRound = false;
  #cancelTimer: (() => void) | undefined;

  constructor(store: Store, time: Time) {
    this.#store = store;
    this.#time = time;
  }

  /** Holds a waiter's poll, and resolves true if there may be news for them; false if the time is up or they hang up. */
  async hold({ token_hash, seen_at }: waiters.Waiter, { hangUp, long }: Poll): Promise<boolean> {
    const now = this.#time.now();
    const wait = Math.min(
      long ? POLL_MS.mostIfLong : POLL_MS.most,
      Math.max(POLL_MS.least, this.#polls.size * POLL_MS.forEachWaiter),
    );
    const seen = waiters.see({ token_hash, seen_at: now + wait });
    // Someone who has polled without a break can wait for the next round's commit.
    const isNew = seen_at < now - SILENCE_MS / 2;
    if (isNew) await this.#store.write([seen]);
    else this.#renewals.set(token_hash, seen);

    const { promise, resolve } = Promise.withResolvers<boolean>();
    const cancel = this.#time.after(wait, () => resolve(false));
    hangUp.addEventListener("abort", () => resolve(false));
    this.#polls.set(token_hash, resolve);
    this.#planRound();
    if (isNew) this.startRound();
    const hasNews = !hangUp.aborted && (await promise);
    cancel();
    // A later poll of the same waiter, as after a reload, speaks for them now.
    if (this.#polls.get(token_hash) !== resolve) return hasNews;
    this.#polls.delete(token_hash);
    if (hangUp.aborted) {
      this.#renewals.delete(token_hash);
      await this.#store.write([waiters.see({ token_hash, seen_at: 0 })]);
    }
    return hasNews;
  }

  wake(tokenHash: string): void {
    this.#polls.get(tokenHash)?.(true);
  }

  /** However many ask during a round, one more round serves them all. */
  startRound(): void {
    this.#anotherRound = true;
    if (!this.#inRound) void this.#runRounds();
  }

  stop(): void {
    this.#cancelTimer?.();
    for (const end of this.#polls.values()) end(false);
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
    const held = [...this.#polls.keys()];
    const renewals = [...this.#renewals.values()];
    this.#renewals.clear();
    await Promise.all(renewals.map((seen) => this.#store.write([seen])));

    const now = this.#time.now();
    const present = await this.#store.read(waiters.present({ since: now - SILENCE_MS }));
    const withoutNews = new Set(present.filter((each) => !offerTo(each, now)).map(({ token_hash }) => token_hash));
    for (const tokenHash of held) if (!withoutNews.has(tokenHash)) this.wake(tokenHash);

    // Whoever let an offer lapse goes to the back, so that they cannot keep a host to themselves.
    const free = present.filter(({ reserved_until }) => reserved_until <= now);
    free.sort((one, other) => Number(one.offer !== null) - Number(other.offer !== null));
    const reserved_until = now + OFFER_MS;
    const offers = pairUp(free, now).map(async ({ host, guest }) => {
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
