import {
  NO_SUCH_TOURNAMENT,
  normalizeCode,
  withNews,
  withStandings,
  type AdjustRequest,
  type BotRequest,
  type EntryRequest,
  type Tournament,
  type TournamentNews,
  type TournamentRequest,
  type TournamentRole,
  type TournamentSheet,
  type TournamentSummary,
} from "@hvt/protocol";
import type { Api } from "./api.ts";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** The server speaks every 15 seconds at least, so a longer silence is a line that has died unnoticed. */
const SILENCE_MS = 35_000;

/** `missing` is final: there is no such tournament. */
export type FeedStatus = "live" | "offline" | "missing";

const pathOf = (id: string, rest = "") => `/api/tournaments/${encodeURIComponent(id)}${rest}`;

/** The routes of tournaments. Whatever changes one needs a player's cookie. */
export class Tournaments {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  create(body: TournamentRequest): Promise<{ id: string; code: string }> {
    return this.#api.request("POST", "/api/tournaments", { body });
  }

  /** The tournament that a code checks in to. */
  byCode(code: string): Promise<TournamentSummary> {
    return this.#api.request("GET", `/api/tournaments/codes/${encodeURIComponent(normalizeCode(code))}`);
  }

  join(code: string, name: string): Promise<{ id: string }> {
    return this.#api.request("POST", "/api/tournaments/join", { body: { code, name } });
  }

  read(id: string): Promise<Tournament> {
    return this.#api.request("GET", pathOf(id));
  }

  role(id: string): Promise<TournamentRole> {
    return this.#api.request("GET", pathOf(id, "/me"));
  }

  async listed(): Promise<TournamentSummary[]> {
    return (await this.#api.request<{ tournaments: TournamentSummary[] }>("GET", "/api/tournaments")).tournaments;
  }

  /** Those that this player organises or has checked in to, the newest first. */
  async mine(): Promise<(TournamentSummary & { organiser: boolean })[]> {
    type Answer = { tournaments: (TournamentSummary & { organiser: boolean })[] };
    return (await this.#api.request<Answer>("GET", "/api/me/tournaments")).tournaments;
  }

  csvUrl(id: string): string {
    return this.#api.url + pathOf(id, "/standings.csv");
  }

  leave(id: string): Promise<Tournament> {
    return this.#api.request("POST", pathOf(id, "/leave"));
  }

  startRound(id: string): Promise<Tournament> {
    return this.#api.request("POST", pathOf(id, "/rounds"));
  }

  adjust(id: string, body: AdjustRequest): Promise<Tournament> {
    return this.#api.request("PATCH", pathOf(id), { body });
  }

  /** Admits, drops or readmits a player. */
  setEntry(id: string, player: string, body: EntryRequest): Promise<Tournament> {
    return this.#api.request("PUT", pathOf(id, `/players/${encodeURIComponent(player)}`), { body });
  }

  addBot(id: string, body: BotRequest = {}): Promise<Tournament> {
    return this.#api.request("POST", pathOf(id, "/bots"), { body });
  }

  /** Rounds and tables count from 1. The result is the winner's id, `draw`, `neither`, or `null` to take it back. */
  correct(id: string, round: number, table: number, result: string | null): Promise<Tournament> {
    return this.#api.request("PUT", pathOf(id, `/rounds/${round}/tables/${table}`), { body: { result } });
  }

  /** Ends it early, between rounds. */
  finish(id: string): Promise<Tournament> {
    return this.#api.request("POST", pathOf(id, "/finish"));
  }

  /** Calls back with the tournament now and after each change, through any loss of the line, until it is told to stop. */
  follow(id: string, onChange: (tournament: Tournament) => void, onStatus?: (status: FeedStatus) => void): () => void {
    const url = (this.#api.url + pathOf(id, "/live")).replace(/^http/, "ws");
    let socket: WebSocket | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let failures = 0;

    function hangUp(): void {
      clearTimeout(timer);
      const old = socket;
      socket = undefined;
      old?.close();
    }

    function retry(): void {
      hangUp();
      // Spread out, so that a whole hall does not come back in the same instant.
      timer = setTimeout(dial, Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++) * (0.5 + Math.random()));
      onStatus?.("offline");
    }

    function dial(): void {
      const line = (socket = new WebSocket(url));
      let sheet: TournamentSheet | null = null;
      timer = setTimeout(retry, SILENCE_MS);
      line.addEventListener("message", ({ data }) => {
        if (line !== socket) return;
        clearTimeout(timer);
        timer = setTimeout(retry, SILENCE_MS);
        if (data === "") return;
        failures = 0;
        if (!sheet) onStatus?.("live");
        sheet = withNews(sheet, JSON.parse(data as string) as TournamentNews);
        onChange(withStandings(sheet));
      });
      line.addEventListener("close", ({ code }) => {
        if (line !== socket) return;
        if (code !== NO_SUCH_TOURNAMENT) {
          retry();
          return;
        }
        hangUp();
        onStatus?.("missing");
      });
    }

    dial();
    return hangUp;
  }
}
