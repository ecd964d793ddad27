import {
  normalizeCode,
  whyNotCode,
  type Created,
  type CreateOrder,
  type Invite,
  type MoveRequest,
  type RecordAnswer,
  type RematchAnswer,
  type Seated,
} from "@hvt/protocol";
import type { Logger } from "pino";
import { Refused } from "../refused.ts";
import type { Store } from "../store/store.ts";
import type { Chance } from "./chance.ts";
import { newToken } from "./keys.ts";
import { Ledger, noSuchMatch, type Watcher } from "./ledger.ts";
import { hasExpired, inviteTo, LOBBY_DAYS, LOBBY_LIFETIME_MS, openLobby, seatGuest } from "./lobby.ts";
import { admit, recordFor, requireSeat, statusOf, type Match } from "./match.ts";
import { playMove } from "./play.ts";
import { askRematch } from "./rematch.ts";

export interface AuthorityParts {
  readonly store: Store;
  readonly log: Logger;
  readonly chance: Chance;
  readonly now: () => number;
}

/** All that anyone may ask of a match. It knows no sockets, and it refuses by throwing `Refused`. */
export class Authority {
  readonly #parts: AuthorityParts;
  readonly #ledger: Ledger;

  constructor(parts: AuthorityParts) {
    this.#parts = parts;
    this.#ledger = new Ledger(parts.store, parts.log);
  }

  async create(order: CreateOrder): Promise<Created> {
    const { store, now } = this.#parts;
    const token = newToken();
    for (;;) {
      const match = openLobby(order, token, now());
      const codeWasFree = await this.#ledger.guard(() => store.create(match));
      if (codeWasFree) return { id: match.id, code: match.code, token, seat: 0 };
    }
  }

  async invite(code: string, token: string | undefined): Promise<Invite> {
    return inviteTo(await this.#byCode(code), token);
  }

  async join(code: string, name: string): Promise<Seated> {
    const { id } = await this.#byCode(code);
    const token = newToken();
    const seated = await this.#ledger.change(id, (match) => ({
      match: seatGuest(match, name, token, this.#parts.chance),
    }));
    return { id, token, seat: requireSeat(seated, token) };
  }

  /** The token's seat, or `null` for a spectator. */
  async admit(id: string, token: string | undefined): Promise<number | null> {
    return admit(await this.#read(id), token);
  }

  async record(id: string, token: string | undefined): Promise<RecordAnswer> {
    const match = await this.#read(id);
    return { ...recordFor(match, admit(match, token)), ...(match.next !== null && { next: match.next }) };
  }

  watch(id: string, watcher: Watcher): Promise<() => void> {
    return this.#ledger.watch(id, watcher);
  }

  async move(id: string, seatIndex: number | null, move: MoveRequest): Promise<void> {
    await this.#ledger.change(id, (match) => {
      const seat = seatIndex === null ? undefined : match.seats[seatIndex];
      if (!seat) throw new Refused(403, "Spectators cannot move.");
      return { match: playMove(match, seat, move, this.#parts.chance) };
    });
  }

  async rematch(id: string, token: string | undefined): Promise<RematchAnswer> {
    const { now, chance } = this.#parts;
    const { next } = await this.#ledger.change(id, (match) =>
      askRematch(match, requireSeat(match, token), now(), chance),
    );
    return { next };
  }

  closeLobby(id: string, token: string | undefined): Promise<void> {
    return this.#ledger.delete(id, (match) => {
      requireSeat(match, token);
      if (statusOf(match) !== "lobby") throw new Refused(409, "The match has begun, so its room cannot be closed.");
    });
  }

  async sweepLobbies(): Promise<void> {
    const { store, now } = this.#parts;
    for (const id of await this.#ledger.guard(() => store.lobbiesBefore(now() - LOBBY_LIFETIME_MS))) {
      await this.#ledger.delete(id, (match) => {
        if (!hasExpired(match, now())) throw new Refused(409, "The lobby has not expired.");
      });
    }
  }

  checkStore(): Promise<void> {
    return this.#ledger.guard(() => this.#parts.store.ping());
  }

  async #read(id: string): Promise<Match> {
    const match = await this.#ledger.read(id);
    if (hasExpired(match, this.#parts.now())) throw noSuchMatch();
    return match;
  }

  async #byCode(typed: string): Promise<Match> {
    const code = normalizeCode(typed);
    const impossible = whyNotCode(code);
    if (impossible) throw new Refused(404, impossible);
    const id = await this.#ledger.guard(() => this.#parts.store.idForCode(code));
    const match = id === null ? null : await this.#ledger.read(id);
    if (match && !hasExpired(match, this.#parts.now())) return match;
    throw new Refused(
      404,
      `No match has that code. Check it, or ask for a new one: an unused invite lasts ${LOBBY_DAYS} days.`,
    );
  }
}
