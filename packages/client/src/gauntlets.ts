import type {
  Daily,
  GauntletAnswer,
  GauntletLabel,
  GauntletRequest,
  MissionDays,
  MoveRequest,
  OwnGauntlets,
  RunAnswer,
  RunRequest,
  SetupAnswer,
} from "@hvt/protocol";
import type { Api } from "./api.ts";

/** The first request for a day waits while the bot sets its mission. */
const timeoutMs = 20_000;

const pathOf = (id: string, rest = "") => `/api/gauntlets/${encodeURIComponent(id)}${rest}`;

/** The routes of open gauntlets and the daily mission. Setting and running need a player's cookie, as `Account` does. */
export class Gauntlets {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /** Deals the team for a new gauntlet. */
  begin(body: GauntletRequest): Promise<SetupAnswer> {
    return this.#api.request("POST", "/api/gauntlets", { body });
  }

  setup(id: string): Promise<SetupAnswer> {
    return this.#api.request("GET", pathOf(id, "/setup"));
  }

  /** Picks the target, or locks in the five cards. */
  choose(id: string, body: MoveRequest): Promise<SetupAnswer> {
    return this.#api.request("POST", pathOf(id, "/setup"), { body });
  }

  read(id: string, from = 0): Promise<GauntletAnswer> {
    return this.#api.request("GET", pathOf(id, from ? `?from=${from}` : ""));
  }

  label(id: string): Promise<GauntletLabel> {
    return this.#api.request("GET", pathOf(id, "/label"));
  }

  run(id: string, body: RunRequest): Promise<RunAnswer> {
    return this.#api.request("POST", pathOf(id, "/runs"), { body });
  }

  own(before?: string | null): Promise<OwnGauntlets> {
    return this.#api.request("GET", `/api/me/gauntlets${before ? `?before=${encodeURIComponent(before)}` : ""}`);
  }

  /** Today's mission, or that of an earlier date. */
  daily(date?: string): Promise<Daily> {
    return this.#api.request("GET", date ? `/api/daily/${encodeURIComponent(date)}` : "/api/daily", { timeoutMs });
  }

  days(): Promise<MissionDays> {
    return this.#api.request("GET", "/api/days");
  }
}
