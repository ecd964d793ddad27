import { cleanText, NAME_LENGTH, type EnqueueOrder, type QueueAnswer } from "@hvt/protocol";
import { commitmentTo } from "@hvt/rules";
import { hashToken } from "../common/hashes.ts";
import { newToken } from "../common/keys.ts";
import type { Caller } from "../common/people.ts";
import { Refused } from "../common/refused.ts";
import { DAY, HOUR, type Time } from "../common/time.ts";
import type { Jobs } from "../jobs/jobs.ts";
import { commitmentSpent, secretFor } from "../matches/commitments.ts";
import type { Matches } from "../matches/service.ts";
import { required } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { Matchmaker, offerTo, SILENCE_MS, type Poll } from "./matchmaker.ts";
import { canPair, quickMatchPlan } from "./pairing.ts";
import * as waiters from "./waiters.ts";

function pairingOf({ match_id: id, seat }: waiters.Waiter): QueueAnswer {
  return id === null || seat === null ? {} : { paired: { id, seat } };
}

/**
 * The queue lives in the store. Everyone joins it as a host, with a commitment and a seed. Of each pair that the
 * matchmaker finds, the later one is offered the other's commitment, and accepts it with a fresh seed, as the guest.
 */
export class Queue {
  readonly #matches: Matches;
  readonly #store: Store;
  readonly #time: Time;
  readonly #matchmaker: Matchmaker;

  constructor(matches: Matches, store: Store, jobs: Jobs, time: Time) {
    this.#matches = matches;
    this.#store = store;
    this.#time = time;
    this.#matchmaker = new Matchmaker(store, time);
    jobs.every(HOUR, "sweep-queue", async () => {
      const before = time.now() - DAY;
      const { length } = await store.read(waiters.olderThan({ before }));
      if (length > 0) await store.write([waiters.dropOlderThan({ before })]);
      return length === waiters.DROPPED_AT_A_TIME;
    });
  }

  /** The token is the seat's own, so a page that is refreshed at the moment of pairing already has it. */
  async enqueue(
    { name, side, legs, browser, commitment, seed = "", key }: EnqueueOrder,
    caller: Caller | null,
  ): Promise<string> {
    const token = newToken("a waiter", key);
    const created_at = this.#time.now();
    const claim = await secretFor(this.#store, commitment, created_at);
    if (claim) {
      const { secret, spending } = claim;
      const keys = { token_hash: hashToken(token), commitment: commitmentTo(secret), secret, seed };
      const owner = {
        player_id: caller?.playerId ?? null,
        session_id: caller?.sessionId ?? null,
        handle: caller?.handle ?? null,
      };
      const row = waiters.insert({
        ...keys,
        ...owner,
        name: cleanText(name, NAME_LENGTH),
        side,
        legs,
        browser,
        created_at,
      });
      if (await this.#store.write([...spending, row])) return token;
    }
    if (await this.#find(token)) return token;
    throw commitmentSpent();
  }

  /** Says that the waiter is still there, and holds the answer until there is news. */
  async poll(token: string | undefined, poll: Poll): Promise<QueueAnswer> {
    const waiter = await this.#waiter(token);
    const news = this.#newsFor(waiter);
    if (news.paired ?? news.offer) return news;
    return (await this.#matchmaker.hold(waiter, poll)) ? this.#newsFor(await this.#waiter(token)) : {};
  }

  /** If the host has gone meanwhile, the answer is empty and the waiter keeps their place. */
  async accept(token: string | undefined, commitment: string, seed = ""): Promise<QueueAnswer> {
    const guest = await this.#waiter(token);
    if (guest.match_id) return pairingOf(guest);
    const [host] = await this.#store.read(waiters.byCommitment({ commitment }));
    const { now, newId, random } = this.#matches.world();
    if (host && !host.match_id && host.seen_at > now - SILENCE_MS && canPair(host, guest)) {
      const id = newId();
      const seats = [host, guest].map(({ token_hash }, seat) => waiters.seat({ token_hash, match_id: id, seat }));
      if (
        await this.#matches.create({ ...quickMatchPlan(host, { ...guest, seed }, random), id }, seats.map(required))
      ) {
        this.#matchmaker.wake(host.token_hash);
        return { paired: { id, seat: 1 } };
      }
    }
    await this.#store.write([waiters.release(guest)]);
    this.#matchmaker.startRound();
    return pairingOf(await this.#waiter(token));
  }

  /** Too late to cancel, the answer names the match. */
  async cancel(token: string | undefined): Promise<QueueAnswer> {
    const waiter = await this.#waiter(token);
    const cancelled = await this.#store.write([required(waiters.remove(waiter))]);
    this.#matchmaker.wake(waiter.token_hash);
    return cancelled ? {} : pairingOf(await this.#waiter(token));
  }

  async removePlayer(playerId: string): Promise<void> {
    await this.#store.write([waiters.removePlayer({ playerId })]);
  }

  /** Answers the polls that are being held. */
  stop(): void {
    this.#matchmaker.stop();
  }

  #newsFor(waiter: waiters.Waiter): QueueAnswer {
    const offer = waiter.match_id ? null : offerTo(waiter, this.#time.now());
    return offer ? { offer } : pairingOf(waiter);
  }

  async #find(token: string | undefined): Promise<(waiters.Waiter & waiters.Shunning) | undefined> {
    if (token === undefined) return undefined;
    return (await this.#store.read(waiters.byToken({ token_hash: hashToken(token) })))[0];
  }

  async #waiter(token: string | undefined): Promise<waiters.Waiter & waiters.Shunning> {
    const waiter = await this.#find(token);
    if (!waiter) throw new Refused(401, { kind: "not-in-queue" });
    return waiter;
  }
}
