import type { Request, Response } from "express";
import type { Redis } from "ioredis";
import { RateLimiterRes, type RateLimiterAbstract } from "rate-limiter-flexible";
import { hashToken } from "../common/hashes.ts";
import { newToken } from "../common/keys.ts";
import type { Limits } from "../common/limits.ts";
import { Refused } from "../common/refused.ts";
import { DAY, MINUTE, type Time } from "../common/time.ts";
import { counterFor } from "../http/rates.ts";
import { networkOf } from "../http/requests.ts";
import { prepared } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { cookieOf, setCookie } from "./cookies.ts";
import { db, type PlaceRow } from "./tables.ts";

const WINDOW_MS = 15 * MINUTE;
const PLACE_KEPT_MS = 180 * DAY;

type Scope = "place" | "address" | "account";
/** The counts that one guess is charged to, each with its key. */
type Charges = readonly (readonly [Scope, string])[];

const selectPlaces = prepared(({ player_id, device, network }: Record<"player_id" | "device" | "network", string>) =>
  db
    .selectFrom("known_places")
    .select("hash")
    .where("player_id", "=", player_id)
    .where("hash", "in", [device, network]),
);
const upsertPlace = prepared(({ player_id, hash, seen_at }: PlaceRow) =>
  db
    .insertInto("known_places")
    .values({ player_id, hash, seen_at })
    .onConflict((conflict) => conflict.columns(["player_id", "hash"]).doUpdateSet({ seen_at })),
);
const forgetPlaces = prepared(({ player_id, before }: { player_id: string; before: number }) =>
  db.deleteFrom("known_places").where("player_id", "=", player_id).where("seen_at", "<", before),
);

function placesOf(request: Request, playerId: string, cookie = cookieOf(request, "hvt_device") ?? "") {
  return {
    device: hashToken(`${playerId} device ${cookie}`),
    network: hashToken(`${playerId} ${networkOf(request.ip)}`),
  };
}

/**
 * Limits wrong guesses without handing a stranger the means to lock the owner out. A browser that has signed in before
 * has a count of its own, and a network that has is spared the account's count. With Redis, the processes count together.
 */
export class Guesses {
  readonly #store: Store;
  readonly #time: Time;
  readonly #counters: Record<Scope, RateLimiterAbstract | null>;

  constructor(store: Store, time: Time, limits: Limits, redis: Redis | undefined) {
    const counter = (scope: Scope, most: number) =>
      most < Infinity ? counterFor(`guesses-${scope}`, { most, per: WINDOW_MS }, redis) : null;
    this.#store = store;
    this.#time = time;
    this.#counters = {
      place: counter("place", limits.guessesPerPlace),
      address: counter("address", limits.guessesPerAddress),
      account: counter("account", limits.guessesPerAccount),
    };
  }

  /** `account` is the player's id, or for an unknown handle anything that stands for it. */
  async atSignIn(request: Request, account: string, isRight: () => Promise<boolean>): Promise<boolean> {
    const { device, network } = placesOf(request, account);
    const known = (await this.#store.read(selectPlaces({ player_id: account, device, network }))).map(
      ({ hash }) => hash,
    );
    if (known.includes(device)) return this.#charge(request, [["place", device]], isRight);
    const nearby: Charges = [
      ["place", network],
      ["address", networkOf(request.ip)],
    ];
    return this.#charge(request, known.includes(network) ? nearby : [...nearby, ["account", account]], isRight);
  }

  inSession(request: Request, sessionId: string, isRight: () => Promise<boolean>): Promise<boolean> {
    return this.#charge(request, [["place", sessionId]], isRight);
  }

  /** A recovery code is too long to guess, so no count of the account's stands in its way. */
  atRecovery(request: Request, isRight: boolean): Promise<boolean> {
    return this.#charge(request, [["address", `codes ${networkOf(request.ip)}`]], () => Promise.resolve(isRight));
  }

  /** The player has proved themselves on this browser and this network. */
  async remember(response: Response, player_id: string): Promise<void> {
    const [cookie, seen_at] = [cookieOf(response.req, "hvt_device") || newToken("a device"), this.#time.now()];
    const places = Object.values(placesOf(response.req, player_id, cookie));
    await this.#store.write(places.map((hash) => upsertPlace({ player_id, hash, seen_at })));
    await this.#store.write([forgetPlaces({ player_id, before: seen_at - PLACE_KEPT_MS })]);
    setCookie(response, "hvt_device", cookie);
  }

  /** Counted first and given back after, so that guesses sent all at once cannot slip through together. */
  async #charge({ res }: Request, charges: Charges, isRight: () => Promise<boolean>): Promise<boolean> {
    const paid: Charges[number][] = [];
    let isWrong = false;
    try {
      for (const [scope, key] of charges) {
        paid.push([scope, key]);
        await this.#counters[scope]?.consume(key);
      }
      isWrong = !(await isRight());
      return !isWrong;
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      const minutes = Math.ceil(error.msBeforeNext / MINUTE);
      res?.set("Retry-After", String(minutes * 60));
      throw new Refused(429, { kind: "too-many-guesses", values: { minutes } });
    } finally {
      if (!isWrong) await Promise.allSettled(paid.map(async ([scope, key]) => this.#counters[scope]?.reward(key)));
    }
  }
}
