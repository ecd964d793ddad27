import type {
  Created,
  CreateRequest,
  Invite,
  JoinRequest,
  RecordAnswer,
  RematchAnswer,
  Seated,
  Site,
} from "@hvt/protocol";
import { normalizeCode } from "@hvt/protocol";

const REQUEST_TIMEOUT_MS = 10_000;

/** A refusal from the server, or (with status 0) no answer at all. The message is a sentence for a person. */
export class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }

  /** Asking again later could not help. */
  get isFinal(): boolean {
    return this.status >= 400 && this.status < 500 && this.status !== 429;
  }
}

/** The HTTP routes of one server. */
export class Api {
  readonly url: string;

  constructor(url: string) {
    this.url = url.replace(/\/+$/, "");
  }

  site(): Promise<Site> {
    return this.request("GET", "/api/site");
  }

  create(body: CreateRequest): Promise<Created> {
    return this.request("POST", "/api/matches", { body });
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

  rematch(id: string, token: string): Promise<RematchAnswer> {
    return this.request("POST", matchPath(id, "/rematch"), { token });
  }

  async closeLobby(id: string, token: string): Promise<void> {
    await this.request("DELETE", matchPath(id), { token });
  }

  async request<Answer>(
    method: string,
    path: string,
    { body, token }: { body?: unknown; token?: string } = {},
  ): Promise<Answer> {
    const headers = new Headers();
    if (body !== undefined) headers.set("content-type", "application/json");
    if (token !== undefined) headers.set("authorization", `Bearer ${token}`);
    let response: Response;
    let answer: unknown;
    try {
      const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
      response = await fetch(this.url + path, { method, headers, signal, body: JSON.stringify(body) });
      answer = await response.json();
    } catch {
      throw new ApiError(0, "The server did not answer. Check your connection and try again.");
    }
    if (!response.ok) throw new ApiError(response.status, (answer as { error: string }).error);
    return answer as Answer;
  }
}

export function matchPath(id: string, rest = ""): string {
  return `/api/matches/${encodeURIComponent(id)}${rest}`;
}
