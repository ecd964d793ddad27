import type {
  BlockedPlayer,
  ClaimRequest,
  Credentials,
  Device,
  History,
  Me,
  PasswordRequest,
  PushKey,
  RecoverRequest,
  Recovery,
  Redeemed,
  SubscriptionRequest,
} from "@hvt/protocol";
import { matchPath, type Api } from "./api.ts";

/** A password waits its turn to be hashed, perhaps behind a whole class's. */
const timeoutMs = 40_000;
const SEATS_A_CLAIM = 50;

/** The routes that a player's cookie opens. A browser keeps the cookie; in Node, give the `Api` a `fetch` that does. */
export class Account {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /** The id of this client's player, who is made as a guest if there is none. */
  async enrol(name: string): Promise<string> {
    return (await this.#api.request<{ id: string }>("POST", "/api/players", { body: { name } })).id;
  }

  /** `null` without a session. */
  me(): Promise<Me | null> {
    return this.#api.request("GET", "/api/me?optional");
  }

  /** As `me`, but without a session it is refused, with the reason. */
  requireMe(): Promise<Me> {
    return this.#api.request("GET", "/api/me");
  }

  /** Sent again with the same handle and password, it replaces the recovery code. */
  register(body: Credentials): Promise<Recovery> {
    return this.#api.request("PUT", "/api/me/account", { body, timeoutMs });
  }

  async signIn(body: Credentials): Promise<void> {
    await this.#api.request("POST", "/api/session", { body, timeoutMs });
  }

  recover(body: RecoverRequest): Promise<Recovery> {
    return this.#api.request("POST", "/api/session/recover", { body, timeoutMs });
  }

  async signOut(): Promise<void> {
    await this.#api.request("DELETE", "/api/session");
  }

  async changePassword(body: PasswordRequest): Promise<void> {
    await this.#api.request("PUT", "/api/me/password", { body, timeoutMs });
  }

  async devices(): Promise<Device[]> {
    return (await this.#api.request<{ devices: Device[] }>("GET", "/api/me/devices")).devices;
  }

  async signOutDevice(id: string): Promise<void> {
    await this.#api.request("DELETE", `/api/me/devices/${encodeURIComponent(id)}`);
  }

  history(before?: string | null): Promise<History> {
    return this.#api.request("GET", `/api/me/matches${before ? `?before=${encodeURIComponent(before)}` : ""}`);
  }

  unfinished(): Promise<History> {
    return this.#api.request("GET", "/api/me/matches?unfinished");
  }

  seat(id: string): Promise<Redeemed> {
    return this.#api.request("POST", matchPath(id, "/seat"));
  }

  /** Makes the seats of these tokens the player's, but for those that are another player's. */
  async claim(seats: ClaimRequest["seats"]): Promise<void> {
    for (let from = 0; from < seats.length; from += SEATS_A_CLAIM)
      await this.#api.request("POST", "/api/me/seats", { body: { seats: seats.slice(from, from + SEATS_A_CLAIM) } });
  }

  async blocked(): Promise<BlockedPlayer[]> {
    return (await this.#api.request<{ players: BlockedPlayer[] }>("GET", "/api/me/blocks")).players;
  }

  async setBlocked(playerId: string, blocked: boolean): Promise<void> {
    await this.#api.request(blocked ? "PUT" : "DELETE", `/api/me/blocks/${encodeURIComponent(playerId)}`);
  }

  /** The key that a browser subscribes to this site's notifications with. */
  async pushKey(): Promise<string> {
    return (await this.#api.request<PushKey>("GET", "/api/push/key")).key;
  }

  /** Has this device's notifications pushed to the subscription, in place of any earlier one. */
  async subscribe(body: SubscriptionRequest): Promise<void> {
    await this.#api.request("PUT", "/api/me/push", { body });
  }

  async unsubscribe(): Promise<void> {
    await this.#api.request("DELETE", "/api/me/push");
  }

  data(): Promise<object> {
    return this.#api.request("GET", "/api/me/data", { timeoutMs });
  }

  async delete(): Promise<void> {
    await this.#api.request("DELETE", "/api/me");
  }
}
