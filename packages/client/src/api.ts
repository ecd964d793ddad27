import type {
  ClientReason,
  Created,
  CreateRequest,
  Invite,
  EnqueueRequest,
  JoinRequest,
  Leaderboard,
  Listing,
  Occasion,
  Profile,
  QueueAnswer,
  Reason,
  RecordAnswer,
  Redeemed,
  RematchAnswer,
  Seated,
  SeriesAnswer,
  Site,
  TableRatings,
  WireRefusal,
} from "@hvt/protocol";
import { normalizeCode } from "@hvt/protocol";
import type { DeckFile } from "@hvt/rules";
import { clientRefusal } from "@hvt/text";

const REQUEST_TIMEOUT_MS = 10_000;
const LONG_POLL_TIMEOUT_MS = 30_000;

interface RequestOptions {
  readonly body?: unknown;
  readonly token?: string;
  readonly signal?: AbortSignal;
  readonly timeoutMs?: number;
}

/** A refusal from the server, or (with status 0) no answer at all. The message is an English sentence for a person. */
export class ApiError extends Error {
  readonly status: number;
  /** A proxy's own refusal has none. */
  readonly kind: (Reason | ClientReason)["kind"] | undefined;
  /** What the sentence was filled in with, if its kind has values. */
  readonly values: object | undefined;
  /** With `run-hidden`, the gauntlet that the match is a run of. */
  readonly partOf: Occasion | undefined;

  constructor(status: number, message: string, kind?: ApiError["kind"], partOf?: Occasion, values?: object) {
    super(message);
    this.kind = kind;
    this.values = values;
    this.status = status;
    this.partOf = partOf;
  }

  /** Asking again later could not help. */
  get isFinal(): boolean {
    return this.status >= 400 && this.status < 500 && this.status !== 429;
  }
}

/** The HTTP routes of one server. */
export class Api {
  readonly url: string;
  readonly #fetch: typeof fetch;

  constructor(url: string, send: typeof fetch = (...request) => fetch(...request)) {
    this.#fetch = send;
    this.url = url.replace(/\/+$/, "");
  }

  site(): Promise<Site> {
    return this.request("GET", "/api/site");
  }

  create(body: CreateRequest): Promise<Created> {
    return this.request("POST", "/api/matches", { body });
  }

  /** The deck's id, which depends on its content alone. */
  async publishDeck(file: DeckFile): Promise<string> {
    return (await this.request<{ id: string }>("POST", "/api/decks", { body: file })).id;
  }

  deck(id: string): Promise<DeckFile> {
    return this.request("GET", `/api/decks/${encodeURIComponent(id)}`);
  }

  invite(code: string, token?: string): Promise<Invite> {
    return this.request("GET", `/api/invites/${encodeURIComponent(normalizeCode(code))}`, { token });
  }

  join(body: JoinRequest): Promise<Seated> {
    return this.request("POST", "/api/join", { body });
  }

  record(id: string, token?: string): Promise<RecordAnswer> {
    return this.request("GET", matchPath(id, "/record"), { token });
  }

  series(id: string, token?: string): Promise<SeriesAnswer> {
    return this.request("GET", `/api/series/${encodeURIComponent(id)}`, { token });
  }

  ratings(id: string, token?: string): Promise<TableRatings> {
    return this.request("GET", matchPath(id, "/ratings"), { token });
  }

  /** Without a handle, the profile of the player whose cookie is sent. */
  profile(handle?: string): Promise<Profile> {
    return this.request("GET", handle ? `/api/profiles/${encodeURIComponent(handle)}` : "/api/me/profile");
  }

  leaderboard(): Promise<Leaderboard> {
    return this.request("GET", "/api/leaderboard");
  }

  /** Offers or accepts a rematch, or between the legs of a series asks for the second. In a slow game, an offer that `stands` waits for days. */
  rematch(id: string, token: string, seed?: string, stands?: boolean): Promise<RematchAnswer> {
    return this.request("POST", matchPath(id, "/rematch"), { token, body: { seed, stands } });
  }

  /** Withdraws this seat's offer, or declines the others'. If it came too late, the answer names the rematch. */
  refuseRematch(id: string, token: string): Promise<RematchAnswer> {
    return this.request("DELETE", matchPath(id, "/rematch"), { token });
  }

  async callOff(id: string, token: string): Promise<void> {
    await this.request("POST", matchPath(id, "/call-off"), { token });
  }

  async commitment(): Promise<string> {
    return (await this.request<{ commitment: string }>("GET", "/api/commitment")).commitment;
  }

  list(before?: string | null): Promise<Listing> {
    return this.request("GET", `/api/matches${before ? `?before=${encodeURIComponent(before)}` : ""}`);
  }

  /** The id of a match between two bots. */
  async exhibition(): Promise<string> {
    return (await this.request<{ id: string }>("POST", "/api/exhibition")).id;
  }

  async start(id: string, token: string): Promise<void> {
    await this.request("POST", matchPath(id, "/start"), { token });
  }

  async leave(id: string, token: string): Promise<void> {
    await this.request("POST", matchPath(id, "/leave"), { token });
  }

  async ticket(id: string, token: string, key?: string): Promise<string> {
    return (await this.request<{ ticket: string }>("POST", matchPath(id, "/ticket"), { token, body: { key } })).ticket;
  }

  redeem(id: string, ticket: string, key?: string): Promise<Redeemed> {
    return this.request("POST", matchPath(id, "/redeem"), { body: { ticket, key } });
  }

  /** The token that will hold the seat. */
  async enqueue(body: EnqueueRequest): Promise<string> {
    return (await this.request<{ token: string }>("POST", "/api/queue", { body })).token;
  }

  pollQueue(token: string, signal?: AbortSignal): Promise<QueueAnswer> {
    return this.request("POST", "/api/queue/poll?long", { token, signal, timeoutMs: LONG_POLL_TIMEOUT_MS });
  }

  acceptOffer(token: string, commitment: string, seed?: string): Promise<QueueAnswer> {
    return this.request("POST", "/api/queue/accept", { token, body: { commitment, seed } });
  }

  leaveQueue(token: string): Promise<QueueAnswer> {
    return this.request("DELETE", "/api/queue", { token });
  }

  async closeLobby(id: string, token: string): Promise<void> {
    await this.request("DELETE", matchPath(id), { token });
  }

  async request<Answer>(
    method: string,
    path: string,
    { body, token, signal: cancel, timeoutMs = REQUEST_TIMEOUT_MS }: RequestOptions = {},
  ): Promise<Answer> {
    const headers = new Headers();
    if (body !== undefined) headers.set("content-type", "application/json");
    if (token !== undefined) headers.set("authorization", `Bearer ${token}`);
    let response: Response;
    let answer: unknown;
    try {
      const timeout = AbortSignal.timeout(timeoutMs);
      const signal = cancel ? AbortSignal.any([timeout, cancel]) : timeout;
      response = await this.#fetch(this.url + path, { method, headers, signal, body: JSON.stringify(body) });
      answer = await response.json();
    } catch {
      const { error, kind } = clientRefusal("no-answer");
      throw new ApiError(0, error, kind);
    }
    if (response.ok) return answer as Answer;
    const { error, kind, partOf, values } = answer as WireRefusal & { partOf?: Occasion; values?: object };
    throw new ApiError(response.status, error, kind, partOf, values);
  }
}

export function matchPath(id: string, rest = ""): string {
  return `/api/matches/${encodeURIComponent(id)}${rest}`;
}
