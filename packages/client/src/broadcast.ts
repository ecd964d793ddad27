import type { FinishedListing, WallAnswer } from "@hvt/protocol";
import type { DeckFile, MatchRecord } from "@hvt/rules";
import { matchPath, type Api } from "./api.ts";

/** The routes for casters and their audience. */
export class Broadcast {
  readonly #api: Api;
  #wallDeck?: { readonly id: string; readonly file: DeckFile };

  constructor(api: Api) {
    this.#api = api;
  }

  /** The ticket in a caster's link. `token` is the HVT player's. */
  async inviteCaster(id: string, token: string, key?: string): Promise<string> {
    const path = matchPath(id, "/caster");
    return (await this.#api.request<{ ticket: string }>("POST", path, { token, body: { key } })).ticket;
  }

  async revokeCaster(id: string, token: string): Promise<void> {
    await this.#api.request("DELETE", matchPath(id, "/caster"), { token });
  }

  /** The caster's token. Only a request with the same `key` gets it again. */
  async redeem(id: string, ticket: string, key?: string): Promise<string> {
    const path = matchPath(id, "/caster/redeem");
    return (await this.#api.request<{ token: string }>("POST", path, { body: { ticket, key } })).token;
  }

  /** The record with the HVT player's hand and order. `token` is the caster's. */
  record(id: string, token: string): Promise<MatchRecord> {
    return this.#api.request("GET", matchPath(id, "/caster/record"), { token });
  }

  /** The tables of an event's latest round, but for those whose `wallStamp` is known. Their records are whole. */
  async wall(event: string, known: readonly string[] = []): Promise<WallAnswer> {
    const path = `/api/tournaments/${encodeURIComponent(event)}/wall?known=${known.join(",")}`;
    const answer = await this.#api.request<WallAnswer>("GET", path);
    if (!answer.deck) return answer;
    if (this.#wallDeck?.id !== answer.deck)
      this.#wallDeck = { id: answer.deck, file: await this.#api.deck(answer.deck) };
    const deck = this.#wallDeck.file;
    return { ...answer, tables: answer.tables.map((table) => ({ ...table, record: { ...table.record, deck } })) };
  }

  finished(): Promise<FinishedListing> {
    return this.#api.request("GET", "/api/finished");
  }
}
