import {
  LOBBY_DAYS,
  normalizeCode,
  whyNotCode,
  type Created,
  type CreateOrder,
  type Invite,
  type JoinRequest,
  type RecordAnswer,
  type RematchAnswer,
  type Seated,
} from "@hvt/protocol";
import { commitmentTo } from "@hvt/rules";
import { refusalText } from "@hvt/text";
import { Refused } from "../refused.ts";
import { claimSecret } from "./commitments.ts";
import { leaveMission } from "./coop.ts";
import { hashToken, newCode, newToken } from "./keys.ts";
import { noSuchMatch } from "./ledger.ts";
import { hasExpired, inviteTo, openMatch, requireHostOfLobby, seatGuest, startMission, whyNotOrder } from "./lobby.ts";
import { admit, recordFor, requireSeat, type Match } from "./match.ts";
import { worldNow, type Parts } from "./parts.ts";
import { askRematch, rematchIfAgreed } from "./rematch.ts";
import { issueTicket, redeemTicket } from "./tickets.ts";

type Token = string | undefined;

/** All that can be asked of a match from outside its room. */
export class Authority {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async create(order: CreateOrder): Promise<Created> {
    const { store, ledger } = this.#parts;
    const reason = whyNotOrder(order);
    if (reason) throw new Refused(400, reason);
    const token = newToken();
    const secret = await claimSecret(this.#parts, order.commitment);
    for (;;) {
      const code = newCode();
      const match = openMatch(
        order,
        { ...order, tokenHash: hashToken(token) },
        { code, secret },
        worldNow(this.#parts),
      );
      const codeWasFree = await ledger.guard(() => store.create(match));
      if (codeWasFree) return { id: match.id, code, token, seat: 0 };
    }
  }

  async invite(code: string, token: Token): Promise<Invite> {
    return inviteTo(await this.#byCode(code), token);
  }

  async join({ code, name, seed }: JoinRequest): Promise<Seated> {
    const { id } = await this.#byCode(code);
    const token = newToken();
    const guest = { name, seed, tokenHash: hashToken(token) };
    const seated = await this.#change(id, (match) => seatGuest(match, guest, worldNow(this.#parts)));
    return { id, token, seat: requireSeat(seated, token) };
  }

  /** The token's seat, or `null` for a spectator. */
  async admit(id: string, token: Token): Promise<number | null> {
    return admit(await this.#read(id), token);
  }

  async record(id: string, token: Token): Promise<RecordAnswer> {
    const match = await this.#read(id);
    const { next, nextSecret } = match;
    return {
      ...recordFor(match, admit(match, token)),
      ...(next && { next }),
      ...(nextSecret && { nextCommitment: commitmentTo(nextSecret) }),
    };
  }

  async start(id: string, token: Token): Promise<void> {
    await this.#change(id, (match) => startMission(match, requireSeat(match, token), worldNow(this.#parts)));
  }

  /** The one who leaves may have been all that a rematch was waiting for. */
  async leave(id: string, token: Token): Promise<void> {
    await this.#parts.ledger.change(id, (match) =>
      rematchIfAgreed(leaveMission(match, requireSeat(match, token)), worldNow(this.#parts)),
    );
  }

  async rematch(id: string, token: Token, seed = ""): Promise<RematchAnswer> {
    const { next } = await this.#parts.ledger.change(id, (match) =>
      askRematch(match, requireSeat(match, token), seed, worldNow(this.#parts)),
    );
    return { next };
  }

  async ticket(id: string, token: Token): Promise<string> {
    const ticket = newToken();
    await this.#change(id, (match) => issueTicket(match, requireSeat(match, token), ticket, this.#parts.time.now()));
    return ticket;
  }

  async redeem(id: string, ticket: string): Promise<Seated> {
    const token = newToken();
    const redeemed = await this.#change(id, (match) => redeemTicket(match, ticket, token, this.#parts.time.now()));
    return { id, token, seat: requireSeat(redeemed, token) };
  }

  closeLobby(id: string, token: Token): Promise<void> {
    return this.#parts.ledger.delete(id, (match) => requireHostOfLobby(match, requireSeat(match, token)));
  }

  #change(id: string, decide: (match: Match) => Match): Promise<Match> {
    return this.#parts.ledger.change(id, (match) => ({ match: decide(match) }));
  }

  async #read(id: string): Promise<Match> {
    const match = await this.#parts.ledger.read(id);
    if (hasExpired(match, this.#parts.time.now())) throw noSuchMatch();
    return match;
  }

  async #byCode(typed: string): Promise<Match> {
    const { store, ledger, time } = this.#parts;
    const code = normalizeCode(typed);
    const impossible = whyNotCode(code);
    if (impossible) throw new Refused(404, refusalText(impossible));
    const id = await ledger.guard(() => store.idForCode(code));
    const match = id === null ? null : await ledger.read(id);
    if (match && !hasExpired(match, time.now())) return match;
    throw new Refused(
      404,
      `No match has that code. Check it, or ask for a new one: an unused invite lasts ${LOBBY_DAYS} days.`,
    );
  }
}
