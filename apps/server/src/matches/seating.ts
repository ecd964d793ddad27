import {
  LOBBY_DAYS,
  normalizeCode,
  whyNotCode,
  type Created,
  type CreateOrder,
  type JoinRequest,
  type Redeemed,
  type RedeemRequest,
  type Seated,
} from "@hvt/protocol";
import type { DeckFile } from "@hvt/rules";
import { hashToken } from "../common/hashes.ts";
import { newCode, newId, newToken } from "../common/keys.ts";
import type { Caller, People } from "../common/people.ts";
import { Refused } from "../common/refused.ts";
import { requireSeat } from "../match/access.ts";
import { hasExpired, planFor } from "../match/lobby.ts";
import type { Match } from "../match/match.ts";
import { isBetweenLegs } from "../match/series.ts";
import type { Store } from "../store/store.ts";
import { commitmentSpent, secretFor } from "./commitments.ts";
import { idForCode } from "./load.ts";
import type { Matches } from "./service.ts";

/** The ways to get a seat's token. With a `key`, each answers a retry as it answered the first try. */
export class Seating {
  readonly #matches: Matches;
  readonly #store: Store;
  readonly #people: People;

  constructor(matches: Matches, store: Store, people: People) {
    this.#people = people;
    this.#matches = matches;
    this.#store = store;
  }

  async create(order: CreateOrder, caller: Caller | null, deck?: DeckFile): Promise<Created> {
    const world = this.#matches.world();
    const [id, token] = [newId(order.key), newToken("a host", order.key)];
    const name = await this.#people.nameFor(order.name, caller);
    const plan = planFor({ ...order, deck }, { name, seed: order.seed, caller, tokenHash: hashToken(token) }, world);
    // A write that does not land has met a code in use, or the match of an earlier try.
    for (;;) {
      const { secret, spending } = (await secretFor(this.#store, order.commitment, world.now)) ?? {};
      const made = secret ? await this.#matches.create({ ...plan, id, secret, code: newCode() }, spending) : null;
      const match = made ?? (await this.#matches.find(id));
      if (match)
        return { id, code: match.code ?? "", token, seat: 0, ...(match.seriesId && { series: match.seriesId }) };
      if (!secret) throw commitmentSpent();
    }
  }

  async byCode(typed: string): Promise<Match> {
    const code = normalizeCode(typed);
    const impossible = whyNotCode(code);
    if (impossible) throw new Refused(404, impossible);
    const id = await idForCode(this.#store, code);
    const match = id === undefined ? null : await this.#matches.find(id);
    if (match && !hasExpired(match, this.#matches.world().now)) return match;
    throw new Refused(404, { kind: "no-such-code", values: { days: LOBBY_DAYS } });
  }

  async join({ code, name, seed, key }: JoinRequest, caller: Caller | null): Promise<Seated> {
    const { id, firstId, seats } = await this.byCode(code);
    const token = newToken(`a guest of ${firstId}`, key);
    const isRetry = seats.some(({ tokens }) => tokens.includes(hashToken(token)));
    if (caller && !isRetry)
      await this.#people.requireNoBlock([caller.playerId, ...seats.map((seat) => (seat.left ? null : seat.playerId))]);
    const guest = { name: await this.#people.nameFor(name, caller), seed, caller, tokenHash: hashToken(token) };
    const match = await this.#matches.change(id, { type: "join", guest });
    return { id, token, seat: requireSeat(match, token) };
  }

  async issueTicket(id: string, token: string | undefined, key: string | undefined): Promise<string> {
    const ticket = newToken(`a ticket to ${id}`, key);
    await this.#matches.change(id, { type: "issue-ticket", by: { token }, ticketHash: hashToken(ticket) });
    return ticket;
  }

  /** A second leg is dealt without being asked for, so a ticket from the first is good for it. */
  async redeem(askedId: string, { ticket, key }: RedeemRequest): Promise<Redeemed> {
    const asked = await this.#matches.read(askedId);
    const id = (isBetweenLegs(asked) ? asked.next : null) ?? askedId;
    const token = newToken(`the holder of ${ticket}`, key);
    const hashes = { ticketHash: hashToken(ticket), tokenHash: hashToken(token) };
    const match = await this.#matches.change(id, { type: "redeem-ticket", ...hashes });
    return { id, token, seat: requireSeat(match, token), code: match.code };
  }
}
