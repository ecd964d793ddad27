import { Client, type Room, type SeatReservation } from "@colyseus/sdk";
import {
  MatchState,
  readState,
  type ChatLine,
  type Extras,
  type MatchView,
  type RoomAnswer,
  type RoomMessage,
  type RoomRequest,
} from "@hvt/protocol";
import type { DeckFile, Step } from "@hvt/rules";
import { clientRefusal } from "@hvt/text";
import { ApiError, matchPath, type Api } from "./api.ts";

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 3000;
const CONNECT_TIMEOUT_MS = 8000;
/** A quiet line is pinged, and counts as dead with no answer. So a frozen server is noticed within 9 s. */
const HEARTBEAT_MS = 5000;
const PING_TIMEOUT_MS = 4000;

/** `extras` says that the room will send them. An older server's does not. */
type Reservation = SeatReservation & { extras?: true; deck?: DeckFile };

export type Status = "connecting" | "online" | "offline" | "closed";

export interface ConnectionOptions {
  readonly id: string;
  /** Without one, the connection is a spectator's. */
  readonly token?: string;
  /** A secret of 32 or more hex digits, by which the room's chat knows a spectator again after a reload. */
  readonly key?: string;
  readonly onChange?: (connection: MatchConnection) => void;
  readonly onChat?: (line: ChatLine) => void;
}

/** A place at one match's table. After any drop it asks for its seat again, until it is closed or turned away. */
export class MatchConnection {
  status: Status = "connecting";
  /** The latest view. It stays while the connection is offline. */
  view: MatchView | null = null;
  /** Why the server turned this connection away for good. */
  error: ApiError | null = null;

  readonly #api: Api;
  readonly #options: ConnectionOptions;
  readonly #waiters = new Set<() => void>();
  #room: Room<unknown, MatchState> | null = null;
  /** Counts attempts, so that the late news of an abandoned one is ignored. */
  #attempt = 0;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(api: Api, options: ConnectionOptions) {
    this.#api = api;
    this.#options = options;
    void this.#connect();
  }

  /** `at` is the number of steps in the record that the move answers. A move is never queued or sent twice. */
  move(step: Step, at = this.view?.record.steps.length ?? 0): Promise<RoomAnswer<"move">> {
    return this.request("move", { at, step });
  }

  async request<Type extends RoomRequest>(
    type: Type,
    ...[message]: unknown extends RoomMessage<Type> ? [] : [RoomMessage<Type>]
  ): Promise<RoomAnswer<Type>> {
    const room = this.#room;
    if (!room || this.status !== "online") return { ok: false, ...clientRefusal("offline") };
    try {
      return await room.request<unknown, RoomAnswer<Type>>(type, message);
    } catch {
      if (room === this.#room) this.#retryLater();
      return { ok: false, ...clientRefusal("connection-dropped") };
    }
  }

  /** The first view, from this one on, that passes the test. */
  until(test: (view: MatchView) => boolean = () => true): Promise<MatchView> {
    return new Promise((resolve, reject) => {
      const look = () => {
        if (this.status === "closed") reject(this.error ?? new Error("The connection is closed."));
        else if (this.status === "online" && this.view && test(this.view)) resolve(this.view);
        else return;
        this.#waiters.delete(look);
      };
      this.#waiters.add(look);
      look();
    });
  }

  /** Checks the line now. Call it when the device wakes or its network changes. */
  wake(): void {
    if (this.status === "online") this.#ping();
    else if (this.status !== "closed") void this.#connect();
  }

  /** Gives the present socket up as dead and starts again. */
  reconnect(): void {
    if (this.status !== "closed") this.#retryLater();
  }

  close(): void {
    this.#abandon();
    this.#announce("closed");
  }

  async #connect(): Promise<void> {
    const attempt = this.#abandon();
    const current = () => attempt === this.#attempt;
    this.#after(CONNECT_TIMEOUT_MS, () => {
      this.#retryLater();
    });
    try {
      const { id, token, key } = this.#options;
      const body = key === undefined ? undefined : { key };
      const seat = await this.#api.request<Reservation>("POST", matchPath(id, "/connect?extras"), { token, body });
      if (!current()) return;
      const room = await new Client(this.#api.url).consumeSeatReservation<MatchState>(seat, MatchState);
      room.reconnection.enabled = false;
      if (current()) this.#adopt(room, seat, current);
      else room.connection.close();
    } catch (error) {
      if (!current()) return;
      if (error instanceof ApiError && error.isFinal) {
        this.error = error;
        this.close();
      } else this.#retryLater();
    }
  }

  #adopt(room: Room<unknown, MatchState>, seat: Reservation, current: () => boolean): void {
    this.#room = room;
    room.onMessage("chat", (line: ChatLine) => this.#options.onChat?.(line));
    room.onLeave(() => {
      if (current()) this.#retryLater();
    });
    let extras: Extras | undefined = seat.extras ? undefined : {};
    // The whole state comes first, and then the extras.
    const show = () => {
      if (!current() || !extras) return;
      this.#failures = 0;
      this.view = readState(room.state, extras, seat.deck);
      this.#heard();
      this.#announce("online");
    };
    room.onStateChange(show);
    room.onMessage("extras", (latest: Extras) => {
      extras = latest;
      show();
    });
  }

  #heard(): void {
    this.#after(HEARTBEAT_MS, () => {
      this.#ping();
    });
  }

  // A browser is not told when a socket dies silently, as it does when a phone sleeps.
  #ping(): void {
    const room = this.#room;
    this.#after(PING_TIMEOUT_MS, () => {
      this.#retryLater();
    });
    room?.ping(() => {
      if (room === this.#room) this.#heard();
    });
  }

  #retryLater(): void {
    this.#abandon();
    const delay = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // The jitter keeps every page of a restarted server from calling at the same instant.
    this.#after(delay * (0.5 + Math.random() / 2), () => void this.#connect());
    this.#announce("offline");
  }

  #abandon(): number {
    const room = this.#room;
    clearTimeout(this.#timer);
    this.#room = null;
    this.#attempt++;
    room?.connection.close();
    return this.#attempt;
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  #announce(status: Status): void {
    this.status = status;
    this.#options.onChange?.(this);
    for (const look of this.#waiters) look();
  }
}
