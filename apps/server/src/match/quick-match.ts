import { randomInt } from "node:crypto";
import { CLOCK_SECONDS, cleanText, NAME_LENGTH, type EnqueueOrder, type QueueAnswer } from "@hvt/protocol";
import { commitmentTo, otherSide, pick, SIDES, type Side } from "@hvt/rules";
import { Refused } from "../refused.ts";
import type { Waiter } from "../store/queue.ts";
import { SECOND } from "../time.ts";
import type { World } from "./chance.ts";
import { fullClock } from "./clock.ts";
import { claimSecret } from "./commitments.ts";
import { hashToken, newToken } from "./keys.ts";
import type { Match } from "./match.ts";
import { blankMatch, seatPlayer } from "./new-match.ts";
import { worldNow, type Parts } from "./parts.ts";
import { advance } from "./play.ts";

/** How long a poll is held open. A pairing made by another process is noticed when it ends. */
const POLL_MS = SECOND;
/** A waiter whose polls stop without their line closing counts as gone after this. */
const PRESENT_MS = 4 * SECOND;

function hostSide(host: Waiter, guest: Waiter): Side {
  if (host.side !== "random") return host.side;
  return guest.side === "random" ? pick(SIDES, randomInt) : otherSide(guest.side);
}

function quickMatch(host: Waiter, guest: Waiter, world: World): Match {
  const blank = blankMatch({ mode: "duel", difficulty: "medium" }, world.now);
  const table = {
    ...blank,
    secret: host.secret,
    listed: true,
    strangers: true,
    clock: fullClock(CLOCK_SECONDS.quickMatch),
  };
  const side = hostSide(host, guest);
  return advance(seatPlayer(seatPlayer(table, side, host), otherSide(side), guest), null, world);
}

/**
 * The queue lives in the store. Everyone joins it as a host, with a commitment and a seed. Whoever finds
 * an earlier waiter is offered that waiter's commitment, and accepts it with a fresh seed, as the guest.
 */
export class QuickMatch {
  readonly #parts: Parts;
  /** Ends the polls that this process is holding open, by token hash. */
  readonly #wakers = new Map<string, () => void>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The token is the seat's own, so a page that is refreshed at the moment of pairing already has it. */
  async enqueue({ name, side, browser, commitment, seed = "" }: EnqueueOrder): Promise<string> {
    const { store, ledger, time } = this.#parts;
    const token = newToken();
    const secret = await claimSecret(this.#parts, commitment);
    const waiter = { tokenHash: hashToken(token), name: cleanText(name, NAME_LENGTH), side, browser, secret, seed };
    await ledger.guard(() =>
      store.queue.add({ ...waiter, commitment: commitmentTo(secret), createdAt: time.now(), paired: null }),
    );
    return token;
  }

  /** Says that the waiter is still there, and holds the answer for a moment if there is no news. `hangUp` means that they have gone. */
  async poll(token: string | undefined, hangUp: AbortSignal): Promise<QueueAnswer> {
    const { store, ledger, time } = this.#parts;
    const { tokenHash } = await this.#waiter(token);
    await ledger.guard(() => store.queue.see(tokenHash, time.now()));
    const news = await this.#news(token);
    if (news.paired ?? news.offer) return news;
    await this.#hold(tokenHash, hangUp);
    if (!hangUp.aborted) return this.#news(token);
    await ledger.guard(() => store.queue.see(tokenHash, 0));
    return {};
  }

  /** If the offer has gone meanwhile, the answer is empty and the waiter keeps their place. */
  async accept(token: string | undefined, commitment: string, seed = ""): Promise<QueueAnswer> {
    const { store, ledger } = this.#parts;
    const guest = await this.#waiter(token);
    const host = guest.paired ? null : await this.#hostFor(guest, commitment);
    if (host) {
      const match = quickMatch(host, { ...guest, seed }, worldNow(this.#parts));
      if (await ledger.guard(() => store.queue.pair(host, guest, match))) this.#wakers.get(host.tokenHash)?.();
    }
    return this.#pairing(token);
  }

  /** Too late to cancel, the answer names the match. */
  async cancel(token: string | undefined): Promise<QueueAnswer> {
    const { store, ledger } = this.#parts;
    const { tokenHash } = await this.#waiter(token);
    return (await ledger.guard(() => store.queue.remove(tokenHash))) ? {} : this.#pairing(token);
  }

  async #pairing(token: string | undefined): Promise<QueueAnswer> {
    const { paired } = await this.#waiter(token);
    return paired ? { paired } : {};
  }

  async #news(token: string | undefined): Promise<QueueAnswer> {
    const waiter = await this.#waiter(token);
    if (waiter.paired) return { paired: waiter.paired };
    const host = await this.#hostFor(waiter);
    return host ? { offer: host.commitment } : {};
  }

  #hostFor(guest: Waiter, commitment?: string): Promise<Waiter | null> {
    const { store, ledger, time } = this.#parts;
    return ledger.guard(() => store.queue.hostFor(guest, time.now() - PRESENT_MS, commitment));
  }

  async #waiter(token: string | undefined): Promise<Waiter> {
    const { store, ledger } = this.#parts;
    const waiter = token === undefined ? null : await ledger.guard(() => store.queue.find(hashToken(token)));
    if (!waiter) throw new Refused(401, "That token is not in the queue.");
    return waiter;
  }

  async #hold(tokenHash: string, hangUp: AbortSignal): Promise<void> {
    if (hangUp.aborted) return;
    const { promise, resolve } = Promise.withResolvers<undefined>();
    const wake = () => resolve(undefined);
    const cancel = this.#parts.time.after(POLL_MS, wake);
    hangUp.addEventListener("abort", wake);
    this.#wakers.set(tokenHash, wake);
    await promise;
    cancel();
    if (this.#wakers.get(tokenHash) === wake) this.#wakers.delete(tokenHash);
  }
}
